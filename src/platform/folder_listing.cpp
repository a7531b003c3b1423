#include "platform/folder_listing.h"

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "platform/files.h"
#include "platform/user_folders.h"

namespace skerry {

namespace fs = std::filesystem;

std::vector<FolderEntry> listFolder(const fs::path& folder,
                                    std::span<const std::string> extensions) {
  std::vector<FolderEntry> entries;
  std::error_code error;
  for (const fs::path& path : pathsIn(folder, error)) {
    const std::string name = path.filename().string();
    const std::string extension = lowerCase(path.extension().string());
    const bool isFolder = factsOf(path).kind == FileKind::Folder;
    const bool wanted = isFolder || std::count(extensions.begin(), extensions.end(), extension) > 0;
    if (wanted && !name.starts_with('.')) entries.push_back({name, isFolder});
  }
  if (error) throw Failure("cannot read " + folder.string() + ": " + error.message());
  std::sort(entries.begin(), entries.end(), [](const FolderEntry& a, const FolderEntry& b) {
    return a.isFolder != b.isFolder ? a.isFolder : lowerCase(a.name) < lowerCase(b.name);
  });
  return entries;
}

fs::path typedPath(const fs::path& folder, std::string text) {
  // Windows' "Copy as path" puts it in quotes.
  if (text.size() > 2 && text.starts_with('"') && text.ends_with('"'))
    text = text.substr(1, text.size() - 2);
  const bool fromHome = text == "~" || portablePath(text).starts_with("~/");
  return tidyPath(fromHome ? fs::path(homeFolder().string() + text.substr(1))
                           : pathFrom(folder, text));
}

}  // namespace skerry
