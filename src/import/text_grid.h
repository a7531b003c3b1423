#pragma once

#include <filesystem>

namespace skerry {

/// GDAL reads a word that is no number as 0, and overlooks numbers to spare. For an Esri grid or
/// an XYZ file with such a fault, this throws InputError, naming the line.
void checkTextGrid(const std::filesystem::path& file);

}  // namespace skerry
