#pragma once

#include <filesystem>

#include "formats/image_reader.h"
#include "platform/file_dialog.h"
#include "ui/session/session.h"

namespace skerry {

struct BrowseRequest {
  std::string title;
  BrowsePurpose purpose = BrowsePurpose::Open;
  /// In lower case, with their dots. Saving adds the first to a name that has none of them.
  std::vector<std::string> extensions;
  /// The name to start with, and the folder too if it has one.
  std::filesystem::path suggestion;
  /// Returns whether it worked. If not, Skerry's own browser stays open.
  std::function<bool(const std::filesystem::path&)> accept;
};

inline BrowseRequest heightmapRequest(std::function<bool(const std::filesystem::path&)> accept) {
  return {
      .title = "Choose a heightmap", .extensions = imageExtensions(), .accept = std::move(accept)};
}

/// In the system's dialog, or in Skerry's own where it has none.
void browseFiles(Session& session, BrowseRequest request);

/// The document's folder, or else the working directory.
std::filesystem::path workingFolder(const Session& session);

}  // namespace skerry
