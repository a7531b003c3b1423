#pragma once

#include <array>
#include <optional>
#include <string>

namespace skerry {

/// How Unreal divides a landscape.
struct LandscapeParts {
  int quadsInSection = 0;
  /// Along each side of a component: 1 or 2.
  int sections = 0;
  int columns = 0;
  int rows = 0;
};

/// The largest components that fit these numbers of samples exactly, if any do.
std::optional<LandscapeParts> landscapePartsOf(double width, double height);

/// Why no components fit, with the nearest sizes for which some do.
std::string landscapeSizeAdvice(int width, int height);

/// Samples across each tile, close to `side`, such that tiles which share none make a landscape.
std::optional<std::array<int, 2>> landscapeTileSize(int columns, int rows, int side);

}  // namespace skerry
