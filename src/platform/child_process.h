#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skerry {

struct ProgramOutcome {
  /// Its exit status, or 128 plus the signal that ended it.
  int status = 0;
  std::string output;
  std::string errors;
};

/// Runs the program `words[0]` from the PATH, in `folder`, and waits for it. No shell sees the
/// words. Empty if there is no such program. Throws Failure; or Cancelled, having ended the
/// program, if the current work is cancelled.
std::optional<ProgramOutcome> runProgram(std::vector<std::string> words,
                                         const std::filesystem::path& folder,
                                         std::string_view input = {});

}  // namespace skerry
