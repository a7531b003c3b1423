#include "engine/images/decoded_image.h"

#include <fmt/format.h>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace skerry {

ImageKind imageKindOf(std::string_view name) {
  using enum ImageKind;
  static constexpr std::pair<std::string_view, ImageKind> endings[] = {
      {".png", Png}, {".jpg", Jpeg},      {".jpeg", Jpeg},     {".tif", Tiff},     {".tiff", Tiff},
      {".exr", Exr}, {".r16", RawLevels}, {".raw", RawLevels}, {".r32", RawFloats}};
  const std::string lowered = lowerCase(name);
  for (const auto& [ending, kind] : endings) {
    if (lowered.ends_with(ending)) return kind;
  }
  return Unknown;
}

bool holdsMetresByKind(ImageKind kind, const ImageOptions& options) {
  if (!options.trustsFile()) return false;
  if (kind != ImageKind::RawLevels && kind != ImageKind::RawFloats)
    return kind == ImageKind::Tiff || kind == ImageKind::Exr;
  if (options.rawType == RawType::Auto) return kind == ImageKind::RawFloats;
  return options.rawType == RawType::Int16 || options.rawType == RawType::Float32;
}

void checkImageValues(ImageKind kind, ImageValues values) {
  if (kind != ImageKind::Png && (values == ImageValues::Terrarium || values == ImageValues::Mapbox))
    throw InputError(R"(only a PNG can have "values" that are packed into colours)");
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
