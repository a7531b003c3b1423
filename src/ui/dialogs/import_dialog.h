#pragma once

#include <filesystem>

#include "ui/session/session.h"

namespace skerry {

/// Reads a heightmap, or tiles of elevation data, in the background, and asks what they do not say.
void showImportDialog(Session& session, std::vector<std::filesystem::path> files);

/// Asks for the file first.
void browseForMap(Session& session);

/// Whether these are for showImportDialog(), and not a recipe to open.
bool areMapsToImport(const std::vector<std::filesystem::path>& files);

}  // namespace skerry
