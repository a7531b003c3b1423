#pragma once

#include <filesystem>

namespace skerry {

/// A new folder among the system's temporary files, which goes with all that it holds.
class TemporaryFolder {
 public:
  /// The environment variable that says where such folders go.
#ifdef _WIN32
  static constexpr const char* variable = "TMP";
#else
  static constexpr const char* variable = "TMPDIR";
#endif

  /// Throws Failure.
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const {
    return path_;
  }

 private:
  std::filesystem::path path_;
};

}  // namespace skerry
