#pragma once

// The decoders that the library and the program share, so that both get the same pixels.

#include <optional>
#include <string>

#include "engine/images/encoded_file.h"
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

enum class ImageKind { Unknown, Png, Jpeg, Tiff, Exr, RawLevels, RawFloats };

/// By the name's ending, in any case.
ImageKind imageKindOf(std::string_view name);

/// Whether it is read as metres only because it is of a kind that usually holds them.
bool holdsMetresByKind(ImageKind kind, const ImageOptions& options);

// These throw InputError with the cause alone, for the caller to add the file's name to.

/// Throws unless a file of this kind can have these values.
void checkImageValues(ImageKind kind, ImageValues values);

/// Any depth and colour type. Clear pixels are no data.
DecodedImage decodePng(EncodedFile& file, ImageValues values);
/// The first band, in strips or tiles, honouring GDAL's no-data value and masks. `sideMask` is the
/// .msk file beside it, if there is one.
DecodedImage decodeTiff(EncodedFile& file, ImageValues values, EncodedFile* sideMask = nullptr);
DecodedImage decodeRaw(EncodedFile& file, ImageKind kind, const ImageOptions& options);

/// The text that a PNG carries under a keyword, if it is at most `mostBytes` long.
std::optional<std::string> decodePngText(EncodedFile& file, std::string_view keyword,
                                         std::size_t mostBytes);

/// From the orientation tag of TIFF and Exif, which runs from 1 to 8.
ImageTurn turnOfOrientation(int orientation);

/// The warning for pixels of this width and height, unless they are square.
void warnOfOblongPixels(double width, double height, ImageFacts& facts);

}  // namespace skerry
