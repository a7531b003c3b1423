#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/core/hash.h"

namespace skerry {

inline constexpr int patternSide = 512;

/// patternSide² values that repeat both ways, south row first.
using PatternPlane = std::vector<float>;
using PatternTexels = std::vector<std::array<std::uint8_t, 4>>;

inline int patternIndex(int column, int row) {
  return (row & (patternSide - 1)) * patternSide + (column & (patternSide - 1));
}

inline float drawBetween(Random& random, double low, double high) {
  return static_cast<float>(random.uniform(low, high));
}

/// Fractal noise of about -1 to 1. Its first octave has this many cells across and up, and each
/// further one has twice as many and `gain` times the strength.
PatternPlane patternNoise(Random& random, std::array<int, 2> cells, int octaves, float gain);

/// A square of ground that repeats, on which the highest thing shows.
struct PatternCanvas {
  /// In texels.
  PatternPlane height = PatternPlane(std::size_t{patternSide} * patternSide);
  /// Multiplies the colour.
  PatternPlane tint = PatternPlane(std::size_t{patternSide} * patternSide, 1);

  void raise(int column, int row, float toHeight, float withTint) {
    const int index = patternIndex(column, row);
    if (toHeight <= height[index]) return;
    height[index] = toHeight;
    tint[index] = withTint;
  }

  /// Darkens what lies below its surroundings, to half at `halfDepth` texels below them.
  void shadeHollows(int radius, float halfDepth);

  /// The height, from the lowest to the highest; the slopes east and north, from -2 to 2; and the
  /// tint, from 0 to twice its mean.
  PatternTexels texels() const;
};

}  // namespace skerry
