#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace skerry {

enum class BrowsePurpose {
  Open,  ///< a file that exists
  Save,  ///< any name; replacing a file has to be confirmed
  Name,  ///< any name, for a file or folder that is written later
};

struct FileQuestion {
  std::string title;
  BrowsePurpose purpose = BrowsePurpose::Open;
  /// In lower case, with their dots; none for a folder. Saving adds the first to a name that has
  /// none of them.
  std::vector<std::string> extensions;
  std::filesystem::path folder;
  std::string name;
};

#ifdef _WIN32
inline constexpr bool systemHasFileDialogs = true;
#else
inline constexpr bool systemHasFileDialogs = false;
#endif

/// Shows the system's dialog over this thread's active window, and waits. Empty if it is cancelled.
/// The caller asks before replacing a file, since the name may yet change. Throws Failure, as it
/// always does without `systemHasFileDialogs`.
std::optional<std::filesystem::path> askForFile(const FileQuestion& question);

}  // namespace skerry
