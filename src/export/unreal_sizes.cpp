#include "export/unreal_sizes.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace skerry {
namespace {

constexpr int mostLandscapeComponents = 256;
// Smaller sections are allowed, but make so many components that nobody should be led to them.
constexpr std::array soundSections{63, 127, 255, 31};

// For which `tiles` of them, less one sample, are a whole number of sections.
std::optional<int> nearestTileSide(int tiles, int side, int quads) {
  for (int away = 0; away <= quads; ++away) {
    for (const int candidate : {side + away, side - away}) {
      const std::int64_t span = std::int64_t{tiles} * candidate - 1;
      if (candidate > 1 && span % quads == 0) return candidate;
    }
  }
  return {};
}

}  // namespace

std::optional<LandscapeParts> landscapePartsOf(double width, double height) {
  for (const int quads : {255, 127, 63, 31, 15, 7}) {
    for (const int sections : {2, 1}) {
      const double columns = (width - 1) / (quads * sections);
      const double rows = (height - 1) / (quads * sections);
      const auto fits = [](double count) {
        return count >= 1 && count <= mostLandscapeComponents && count == std::floor(count);
      };
      if (fits(columns) && fits(rows))
        return LandscapeParts{quads, sections, static_cast<int>(columns), static_cast<int>(rows)};
    }
  }
  return {};
}

std::string landscapeSizeAdvice(int width, int height) {
  const auto size = landscapeTileSize(1, 1, std::clamp(width, 64, 1 << 20));
  const auto other = landscapeTileSize(1, 1, std::clamp(height, 64, 1 << 20));
  const bool hasNearest = size && other && landscapePartsOf((*size)[0], (*other)[0]);
  return fmt::format(
      "each side must be 1 more than 1 to {} components of the same size, which is 7, 15, 31, 63, "
      "127 or 255, or twice that; {}",
      mostLandscapeComponents,
      hasNearest ? fmt::format("try {}x{}", (*size)[0], (*other)[0]) : "try 4033 or 8161");
}

std::optional<std::array<int, 2>> landscapeTileSize(int columns, int rows, int side) {
  for (const int quads : soundSections) {
    const std::optional<int> width = nearestTileSide(columns, side, quads);
    const std::optional<int> height = nearestTileSide(rows, side, quads);
    if (width && height && landscapePartsOf(1.0 * columns * *width, 1.0 * rows * *height))
      return std::array{*width, *height};
  }
  return {};
}

}  // namespace skerry
