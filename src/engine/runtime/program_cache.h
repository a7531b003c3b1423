#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "engine/recipe/plan.h"

namespace skerry {

struct ChannelProgram {
  ChannelProgram(const Plan& plan, std::span<const std::string> channels);

  Program program;
  /// One for each output.
  std::vector<ChannelKind> kinds;
};

/// The programs of a plan, by the channels that they give. Threads may share it. Its methods throw
/// InputError for an unknown channel.
class ProgramCache {
 public:
  /// The plan must outlive it.
  explicit ProgramCache(const Plan& plan);

  const ChannelProgram& of(std::string_view channel) const;
  std::shared_ptr<const ChannelProgram> of(std::span<const char* const> channels) const;
  /// East, north and up.
  const ChannelProgram& normals() const { return normals_; }

 private:
  const Plan& plan_;
  // Compiled ahead, so that a call for a single point stays cheap and needs no lock.
  std::vector<std::pair<std::string, ChannelProgram>> singles_;
  ChannelProgram normals_;

  mutable std::mutex mutex_;
  mutable std::map<std::string, ChannelProgram, std::less<>> extras_;
  mutable std::map<std::vector<std::string>, std::shared_ptr<const ChannelProgram>> sets_;
};

}  // namespace skerry
