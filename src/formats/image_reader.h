#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/layers/image_options.h"
#include "engine/layers/image_pixels.h"

namespace skerry {

struct DecodedImage {
  DecodedImage(std::int64_t width, std::int64_t height, ImageUnit unit)
      : pixels(width, height, unit) {}

  ImagePixels pixels;
  ImageFacts facts;
  /// Whether it has at most 256 levels.
  bool isEightBit = false;
  /// Other than Auto if the pixels suggest that the file is wrong about what they mean.
  ImageValues likelyValues = ImageValues::Auto;
};

/// In lower case, with their dots.
const std::vector<std::string>& imageExtensions();
bool isImageName(const std::filesystem::path& file);
bool isRawName(const std::filesystem::path& file);
bool isTiffName(const std::filesystem::path& file);
/// Whether the file is read as metres only because it is of a kind that usually holds them.
bool holdsMetresByKind(const std::filesystem::path& file, const ImageOptions& options);

// These throw InputError with the cause alone, for the caller to add the file's name to.

/// Any image, by its extension.
DecodedImage readImage(const std::filesystem::path& file, const ImageOptions& options = {});

/// Any depth and colour type. Clear pixels are no data.
DecodedImage readPng(const std::filesystem::path& file, ImageValues values);
DecodedImage readJpeg(const std::filesystem::path& file, ImageValues values);
/// The first band, in strips or tiles, honouring GDAL's no-data value.
DecodedImage readTiff(const std::filesystem::path& file, ImageValues values);
/// The channel Y, R or Z, or else the first that is not alpha.
DecodedImage readExr(const std::filesystem::path& file, ImageValues values);
DecodedImage readRaw(const std::filesystem::path& file, const ImageOptions& options);

/// The JSON that an exported PNG carries, if any.
std::optional<std::string> readPngRecipe(const std::filesystem::path& file);

/// From the orientation tag of TIFF and Exif, which runs from 1 to 8.
ImageTurn turnOfOrientation(int orientation);

/// The warning for pixels of this width and height, unless they are square.
void warnOfOblongPixels(double width, double height, ImageFacts& facts);

}  // namespace skerry
