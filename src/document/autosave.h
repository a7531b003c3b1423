#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "document/document.h"
#include "platform/file_lock.h"

namespace skerry {

/// One window's copy of its unsaved work. The window holds a lock beside the copy, which the system
/// lets go of however the process ends, so a copy with a free lock was left by a crash.
class Autosave {
 public:
  /// A new, empty one. Nothing is written until store(), and the copy outlives this object.
  explicit Autosave(const std::filesystem::path& folder);

  /// Takes over the newest copy that a crash left, so that no other window offers it too.
  static std::unique_ptr<Autosave> claimAbandoned(const std::filesystem::path& folder);

  /// Throws Failure.
  void store(const Document& document);
  /// Empty if the copy is missing or unreadable.
  std::optional<LoadedRecipe> load() const;
  void discard();

 private:
  bool lock();

  std::filesystem::path file_;
  FileLock lock_;
};

}  // namespace skerry
