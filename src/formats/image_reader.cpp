#include "formats/image_reader.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "formats/exported_map.h"
#include "formats/side_files.h"

namespace skerry {
namespace {

std::string imageEnding(const std::filesystem::path& file) {
  return lowerCase(file.extension().string());
}

DecodedImage decodeImage(const std::filesystem::path& file, const ImageOptions& options) {
  if (!isImageName(file)) {
    throw InputError(
        "its name must end in .png, .jpg, .tif, .exr, .r16, .r32 or .raw; skerry import converts "
        "other elevation data");
  }
  const std::string ending = imageEnding(file);
  if (ending == ".png") return readPng(file, options.values);
  if (options.values == ImageValues::Terrarium || options.values == ImageValues::Mapbox) {
    throw InputError(R"(only a PNG can have "values" that are packed into colours)");
  }
  if (isTiffName(file)) return readTiff(file, options.values);
  if (isRawName(file)) return readRaw(file, options);
  return ending == ".exr" ? readExr(file, options.values) : readJpeg(file, options.values);
}

// For numbers that are taken as metres only because of the kind of file that they are in.
void doubtMetres(DecodedImage& image, Range range) {
  constexpr Range earthMetres{-11'000, 9000};
  if (range.low == range.high) return;
  std::string advice;
  if (range.low < earthMetres.low || range.low == -9999) {
    advice = "if the lowest marks pixels with no data, skerry import fills them";
  } else if (image.isEightBit || range.high > earthMetres.high ||
             (range.low >= 0 && range.high <= 1)) {
    advice = R"(if they run from "low" to "high", set "values" to "range")";
    image.likelyValues = ImageValues::Range;
  } else {
    return;
  }
  image.facts.heightWarnings.push_back(
      fmt::format("has values from {:.6g} to {:.6g}, which are taken as metres; {}", range.low,
                  range.high, advice));
}

void doubtValues(DecodedImage& image, const ImageOptions& options) {
  const Range range = image.pixels.census().range;
  if (image.pixels.unit() == ImageUnit::Metres) {
    if (options.trustsFile()) doubtMetres(image, range);
  } else if (range.low < 0 || range.high > 1) {
    image.facts.warnings.push_back(
        fmt::format(R"(has values from {:.6g} to {:.6g}, and a "range" cuts them off at 0 and 1)",
                    range.low, range.high));
  }
  const bool isPacked =
      image.likelyValues == ImageValues::Terrarium || image.likelyValues == ImageValues::Mapbox;
  if (image.isEightBit && !isPacked && !options.smoothsSteps) {
    image.facts.heightWarnings.emplace_back(
        R"(has only 256 levels, which turn slopes into stairs; set "smooth_steps" to true)");
  }
}

}  // namespace

const std::vector<std::string>& imageExtensions() {
  static const std::vector<std::string> endings = {".png", ".jpg", ".jpeg", ".tif", ".tiff",
                                                   ".exr", ".r16", ".r32",  ".raw"};
  return endings;
}

bool isImageName(const std::filesystem::path& file) {
  return std::ranges::count(imageExtensions(), imageEnding(file)) > 0;
}

bool isRawName(const std::filesystem::path& file) {
  const std::string ending = imageEnding(file);
  return ending == ".raw" || ending == ".r16" || ending == ".r32";
}

bool isTiffName(const std::filesystem::path& file) {
  return imageEnding(file) == ".tif" || imageEnding(file) == ".tiff";
}

bool holdsMetresByKind(const std::filesystem::path& file, const ImageOptions& options) {
  if (!options.trustsFile()) return false;
  if (!isRawName(file)) return isTiffName(file) || imageEnding(file) == ".exr";
  if (options.rawType == RawType::Auto) return imageEnding(file) == ".r32";
  return options.rawType == RawType::Int16 || options.rawType == RawType::Float32;
}

DecodedImage readImage(const std::filesystem::path& file, const ImageOptions& options) {
  DecodedImage image = decodeImage(file, options);
  ImageFacts& facts = image.facts;
  if (const std::optional<ExportedMap> exported = findExportedMap(file)) {
    facts.pixelSize = exported->ground.extentMetres / (image.pixels.width() - 1);
    if (!image.isEightBit) facts.heights = exported->ground.heights;
    facts.turn = exported->ground.turn;
  } else if (const auto side = describingSideFile(file)) {
    facts.warnings.push_back(fmt::format("is described by {}, which is not applied",
                                         inQuotes(side->filename().string())));
  }
  doubtValues(image, options);
  if (options.smoothsSteps) smoothPixelSteps(image.pixels);
  return image;
}

ImageTurn turnOfOrientation(int orientation) {
  static const ImageTurn turns[] = {{"none", 0},        {"east_west", 0},   {"none", 180},
                                    {"north_south", 0}, {"east_west", 270}, {"none", 90},
                                    {"east_west", 90},  {"none", 270}};
  return orientation >= 1 && orientation <= 8 ? turns[orientation - 1] : ImageTurn{};
}

void warnOfOblongPixels(double width, double height, ImageFacts& facts) {
  if (!(width > 0 && height > 0) || std::abs(width / height - 1) < 1e-4) return;
  facts.warnings.push_back(
      fmt::format("has oblong pixels, {:.6g} by {:.6g}, which are taken as square", width, height));
}

}  // namespace skerry
