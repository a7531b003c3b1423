#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "editor/document.h"

namespace skerry {

/// One window's copy of its unsaved work. The window holds a lock beside the copy, which the system
/// lets go of however the process ends, so a copy with a free lock was left by a crash.
class Autosave {
 public:
  /// A new, empty one. Nothing is written until store().
  explicit Autosave(const std::filesystem::path& folder);
  Autosave(const Autosave&) = delete;
  Autosave& operator=(const Autosave&) = delete;
  /// Leaves the copy where it is.
  ~Autosave();

  /// Takes over the newest copy that a crash left, so that no other window offers it too.
  static std::unique_ptr<Autosave> claimAbandoned(const std::filesystem::path& folder);

  /// Throws Failure.
  void store(const Document& document);
  /// Empty if the copy is missing or unreadable.
  std::optional<LoadedRecipe> load() const;
  void discard();

 private:
  bool lock();
  std::filesystem::path lockFile() const;

  std::filesystem::path file_;
  int lockDescriptor_ = -1;
};

}  // namespace skerry
