#pragma once

#include <fmt/format.h>

#include <string>
#include <vector>

#include "engine/core/error.h"
#include "platform/temporary_folder.h"

namespace skerry {

struct GdalMissing : Failure {
  using Failure::Failure;
};

/// Runs GDAL's programs in a temporary folder. Skerry is not linked to GDAL, so that it starts
/// without it.
class Gdal {
 public:
  /// Returns the program's output. Name the user's files by absolute paths, which no program takes
  /// for an option. Throws InputError with GDAL's complaint, GdalMissing, Failure or Cancelled.
  std::string run(const std::string& program, std::vector<std::string> arguments,
                  std::string_view input = {});

  /// For a file in the folder.
  std::string newFile(std::string_view extension = ".tif");

  /// What the programs have warned of since the last call, each once.
  std::vector<std::string> takeWarnings();

 private:
  TemporaryFolder folder_;
  int fileCount_ = 0;
  std::vector<std::string> warnings_;
};

/// A number as an argument, with all its digits.
inline std::string gdalNumber(double value) {
  return fmt::format("{}", value);
}

}  // namespace skerry
