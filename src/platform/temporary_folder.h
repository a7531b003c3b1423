#pragma once

#include <filesystem>

namespace skerry {

/// A new folder among the system's temporary files, which goes with all that it holds.
class TemporaryFolder {
 public:
  /// Throws Failure.
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace skerry
