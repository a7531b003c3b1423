#include "platform/folder_listing.h"

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "platform/user_folders.h"

namespace skerry {

namespace fs = std::filesystem;

std::vector<FolderEntry> listFolder(const fs::path& folder,
                                    std::span<const std::string> extensions) {
  std::vector<FolderEntry> entries;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const std::string name = entry.path().filename().string();
    const std::string extension = lowerCase(entry.path().extension().string());
    std::error_code brokenLink;
    const bool isFolder = entry.is_directory(brokenLink);
    const bool wanted = isFolder || std::count(extensions.begin(), extensions.end(), extension) > 0;
    if (wanted && !name.starts_with('.')) entries.push_back({name, isFolder});
  }
  if (error) throw Failure("cannot read " + folder.string() + ": " + error.message());
  std::sort(entries.begin(), entries.end(), [](const FolderEntry& a, const FolderEntry& b) {
    return a.isFolder != b.isFolder ? a.isFolder : lowerCase(a.name) < lowerCase(b.name);
  });
  return entries;
}

fs::path typedPath(const fs::path& folder, const std::string& text) {
  const bool fromHome = text == "~" || text.starts_with("~/");
  const fs::path path = fromHome ? fs::path(homeFolder().string() + text.substr(1)) : folder / text;
  const fs::path normal = path.lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

}  // namespace skerry
