#include "view3d/pattern_canvas.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace skerry {
namespace {

/// The four knots of a cubic B-spline around a texel, and their weights.
struct SplineTaps {
  std::array<int, 4> knots;
  std::array<float, 4> weights;
};

SplineTaps splineTapsAt(int texel, int cells) {
  const int cell = texel * cells / patternSide;
  const float t = static_cast<float>(texel * cells % patternSide) / patternSide;
  const auto inner = [](float x) { return 2.0F / 3 - x * x * (1 - x / 2); };
  return {{cell, (cell + 1) % cells, (cell + 2) % cells, (cell + 3) % cells},
          {(1 - t) * (1 - t) * (1 - t) / 6, inner(t), inner(1 - t), t * t * t / 6}};
}

void addNoiseOctave(PatternPlane& sum, Random& random, std::array<int, 2> cells, float strength) {
  const auto [across, up] = cells;
  std::vector<float> knots(across);
  std::vector<float> rows(std::size_t{patternSide} * up);
  for (int row = 0; row < up; ++row) {
    for (float& knot : knots) knot = strength * drawBetween(random, -1, 1);
    for (int column = 0; column < patternSide; ++column) {
      const SplineTaps taps = splineTapsAt(column, across);
      for (int tap = 0; tap < 4; ++tap)
        rows[row * patternSide + column] += knots[taps.knots[tap]] * taps.weights[tap];
    }
  }
  for (int row = 0; row < patternSide; ++row) {
    const SplineTaps taps = splineTapsAt(row, up);
    for (int tap = 0; tap < 4; ++tap) {
      for (int column = 0; column < patternSide; ++column)
        sum[row * patternSide + column] +=
            rows[taps.knots[tap] * patternSide + column] * taps.weights[tap];
    }
  }
}

/// Averages along rows, and transposes.
PatternPlane boxedAndTurned(const PatternPlane& values, int radius) {
  PatternPlane turned(values.size());
  for (int row = 0; row < patternSide; ++row) {
    float sum = 0;
    for (int column = -radius; column <= radius; ++column) sum += values[patternIndex(column, row)];
    for (int column = 0; column < patternSide; ++column) {
      turned[column * patternSide + row] = sum / static_cast<float>(2 * radius + 1);
      sum += values[patternIndex(column + radius + 1, row)] -
             values[patternIndex(column - radius, row)];
    }
  }
  return turned;
}

}  // namespace

PatternPlane patternNoise(Random& random, std::array<int, 2> cells, int octaves, float gain) {
  PatternPlane sum(std::size_t{patternSide} * patternSide);
  float strength = 1;
  for (int octave = 0; octave < octaves; ++octave) {
    addNoiseOctave(sum, random, {cells[0] << octave, cells[1] << octave}, strength);
    strength *= gain;
  }
  return sum;
}

void PatternCanvas::shadeHollows(int radius, float halfDepth) {
  const PatternPlane around = boxedAndTurned(boxedAndTurned(height, radius), radius);
  for (std::size_t index = 0; index < tint.size(); ++index) {
    tint[index] *= halfDepth / (halfDepth + std::max(around[index] - height[index], 0.0F));
  }
}

PatternTexels PatternCanvas::texels() const {
  const auto [lowest, highest] = std::ranges::minmax(height);
  const auto meanTint = static_cast<float>(std::accumulate(tint.begin(), tint.end(), 0.0) /
                                           static_cast<double>(tint.size()));
  const auto toByte = [](float share) {
    return static_cast<std::uint8_t>(std::clamp(share * 256, 0.0F, 255.0F));
  };
  PatternTexels all(height.size());
  for (int row = 0; row < patternSide; ++row) {
    for (int column = 0; column < patternSide; ++column) {
      const int index = patternIndex(column, row);
      const float east =
          height[patternIndex(column + 1, row)] - height[patternIndex(column - 1, row)];
      const float north =
          height[patternIndex(column, row + 1)] - height[patternIndex(column, row - 1)];
      all[index] = {toByte((height[index] - lowest) / (highest - lowest)), toByte(0.5F + east / 8),
                    toByte(0.5F + north / 8), toByte(0.5F * tint[index] / meanTint)};
    }
  }
  return all;
}

}  // namespace skerry
