#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace skerry {

struct FolderEntry {
  std::string name;
  bool isFolder = false;
  bool operator==(const FolderEntry&) const = default;
};

/// Folders and then files, by name whatever its case, without hidden ones. Lists only files with
/// one of the `extensions`, which are in lower case with their dots. Throws Failure.
std::vector<FolderEntry> listFolder(const std::filesystem::path& folder,
                                    std::span<const std::string> extensions);

/// What a user means by typing `text` while looking at `folder`. "~" is their home.
std::filesystem::path typedPath(const std::filesystem::path& folder, std::string text);

}  // namespace skerry
