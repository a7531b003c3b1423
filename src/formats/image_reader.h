#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/images/decoded_image.h"
#include "engine/images/tiff_tags.h"

namespace skerry {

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

DecodedImage readJpeg(const std::filesystem::path& file, ImageValues values);
/// With any mask in a file beside it.
DecodedImage readTiff(const std::filesystem::path& file, ImageValues values);
/// The channel Y, R or Z, or else the first that is not alpha.
DecodedImage readExr(const std::filesystem::path& file, ImageValues values);

TiffTags readTiffTags(const std::filesystem::path& file);

/// The JSON that an exported PNG carries, if any.
std::optional<std::string> readPngRecipe(const std::filesystem::path& file);

}  // namespace skerry
