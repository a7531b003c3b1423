#pragma once

#include <filesystem>

#include "platform/native_file.h"

namespace skerry {

/// A claim on a name that only one holder has at a time, in this process or any other. The system
/// lets go of it however the process ends.
class FileLock {
 public:
  FileLock() = default;
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  /// Lets go, and leaves the file.
  ~FileLock();

  /// Makes the file if need be. Returns false if another has the claim, or it cannot be made.
  bool tryToHold(const std::filesystem::path& file);
  bool isHeld() const { return file_ != noFile; }
  /// Removes the file, and lets go.
  void remove();

 private:
  std::filesystem::path path_;
  NativeFile file_ = noFile;
};

}  // namespace skerry
