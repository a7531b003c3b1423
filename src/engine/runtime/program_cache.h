#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "engine/recipe/plan.h"

namespace skerry {

/// The programs of a plan, by the channels that they give. Threads may share it. Its methods throw
/// InputError for an unknown channel.
class ProgramCache {
 public:
  /// The plan must outlive it.
  explicit ProgramCache(const Plan& plan);

  const Program& of(std::string_view channel) const;
  std::shared_ptr<const Program> of(std::span<const char* const> channels) const;
  /// East, north and up.
  const Program& normals() const { return normals_; }

 private:
  const Plan& plan_;
  // Compiled ahead, so that a call for a single point stays cheap and needs no lock.
  std::vector<std::pair<std::string, Program>> singles_;
  Program normals_;

  mutable std::mutex mutex_;
  mutable std::map<std::string, Program, std::less<>> extras_;
  mutable std::map<std::vector<std::string>, std::shared_ptr<const Program>> sets_;
};

}  // namespace skerry
