#include "view3d/grain.h"

#include <algorithm>
#include <cmath>

#include "engine/core/hash.h"

namespace skerry {
namespace {

using GrainPlane = std::vector<float>;

int grainIndex(int column, int row) {
  return (row & (grainSide - 1)) * grainSide + (column & (grainSide - 1));
}

/// Blurs by 1-2-1 along both axes, with taps `gap` texels apart.
GrainPlane blurred(GrainPlane values, int gap) {
  GrainPlane transposed(values.size());
  for (int axis = 0; axis < 2; ++axis) {
    for (int row = 0; row < grainSide; ++row) {
      for (int column = 0; column < grainSide; ++column) {
        const auto at = [&](int offset) { return values[grainIndex(column + offset, row)]; };
        transposed[grainIndex(row, column)] = (at(-gap) + 2 * at(0) + at(gap)) / 4;
      }
    }
    values.swap(transposed);
  }
  return values;
}

float deviation(const GrainPlane& values) {
  double sum = 0;
  for (const float value : values) sum += value * value;
  return static_cast<float>(std::sqrt(sum / static_cast<double>(values.size())));
}

}  // namespace

std::vector<std::array<std::uint8_t, 4>> makeGrain() {
  // Octaves are the differences between ever wider blurs of white noise, so no lattice shows.
  Random random(1);
  GrainPlane sharp(std::size_t{grainSide} * grainSide);
  for (float& value : sharp) value = static_cast<float>(random.uniform(-1, 1));
  sharp = blurred(sharp, 1);

  std::array<GrainPlane, 4> channels;
  channels.fill(GrainPlane(sharp.size()));
  auto& [value, east, north, broad] = channels;
  GrainPlane height(sharp.size());
  for (int gap = 2; gap <= 16; gap *= 2) {
    GrainPlane soft = blurred(sharp, gap);
    const auto wavelength = static_cast<float>(gap);
    for (std::size_t index = 0; index < sharp.size(); ++index) {
      const float octave = (sharp[index] - soft[index]) * wavelength;
      value[index] += octave;
      height[index] += octave * std::sqrt(wavelength);
      broad[index] += octave * wavelength;
    }
    sharp = std::move(soft);
  }
  for (int row = 0; row < grainSide; ++row) {
    for (int column = 0; column < grainSide; ++column) {
      const int index = grainIndex(column, row);
      east[index] = height[grainIndex(column + 1, row)] - height[grainIndex(column - 1, row)];
      north[index] = height[grainIndex(column, row + 1)] - height[grainIndex(column, row - 1)];
    }
  }

  std::vector<std::array<std::uint8_t, 4>> texels(sharp.size());
  for (std::size_t channel = 0; channel < channels.size(); ++channel) {
    const float scale = 128 / (3 * deviation(channels[channel]));
    for (std::size_t index = 0; index < texels.size(); ++index) {
      const float level = std::clamp(128 + channels[channel][index] * scale, 0.0F, 255.0F);
      texels[index][channel] = static_cast<std::uint8_t>(level);
    }
  }
  return texels;
}

}  // namespace skerry
