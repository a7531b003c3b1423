#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/layers/image.h"
#include "formats/format.h"

namespace skerry {

/// One value for each pixel, north row first; not a number where there is no data.
struct DecodedImage {
  /// Throws InputError if an Image could not have this size.
  DecodedImage(std::int64_t columns, std::int64_t rows, ImageUnit meaning);

  int width = 0;
  int height = 0;
  ImageUnit unit;
  std::vector<float> values;
};

// These throw InputError with the cause alone, for the caller to add the file's name to.

/// Any depth and colour type. Colours become their luma, and clear pixels are no data.
DecodedImage readPng(const std::filesystem::path& file);
/// The first band, in strips or tiles, honouring GDAL's no-data value.
DecodedImage readTiff(const std::filesystem::path& file);
/// The channel Y, or else R, or else the first.
DecodedImage readExr(const std::filesystem::path& file);
/// R16 or R32. A `width` of 0 means a square.
DecodedImage readRaw(const std::filesystem::path& file, Format format, int width);

/// Any of those, by the file's extension.
DecodedImage readImage(const std::filesystem::path& file, int rawWidth);

/// The JSON that an exported PNG carries, if any.
std::optional<std::string> readPngRecipe(const std::filesystem::path& file);

}  // namespace skerry
