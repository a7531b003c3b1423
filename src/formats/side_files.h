#pragma once

// The small files that GIS programs leave beside an image.

#include <filesystem>
#include <optional>

namespace skerry {

/// A world file, or an .aux.xml that gives the image a place, a scale or a no-data value.
std::optional<std::filesystem::path> describingSideFile(const std::filesystem::path& image);

/// Whether the name is that of such a file, or of a mask, an overview, a header or a projection.
bool isSideFileName(const std::filesystem::path& file);

}  // namespace skerry
