#include "view3d/chunk_light.h"

#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>

namespace skerry {
namespace {

using LightRow = std::array<float, chunkSide>;

/// How much of a parent's hollowness its children keep. Below 1, a wide valley does not go on
/// darkening the ground at the feet of someone who stands in it.
constexpr float inheritedHollowness = 0.8F;

/// Where a ray towards the sun crosses a line of samples: between two of them.
struct SunTap {
  std::ptrdiff_t offset = 0;
  std::ptrdiff_t nextOffset = 0;
  float fraction = 0;
  float inverseMetres = 0;
};

std::vector<SunTap> tapsTowards(double azimuthDegrees, double spacing) {
  const double azimuth = glm::radians(azimuthDegrees);
  const Vec2 direction{std::sin(azimuth), std::cos(azimuth)};
  const bool eastWest = std::abs(direction.x) > std::abs(direction.y);
  const double along = eastWest ? direction.x : direction.y;
  const double across = eastWest ? direction.y : direction.x;
  const std::ptrdiff_t alongStride = (eastWest ? 1 : chunkPaddedSide) * (along > 0 ? 1L : -1L);
  const std::ptrdiff_t acrossStride = eastWest ? chunkPaddedSide : 1;

  std::vector<SunTap> taps;
  for (int line = 1; line < chunkApron - 1; ++line) {
    const double cells = line / std::abs(along);
    const double whole = std::floor(cells * across);
    const std::ptrdiff_t offset = line * alongStride + std::lround(whole) * acrossStride;
    taps.push_back({offset, offset + acrossStride, static_cast<float>(cells * across - whole),
                    static_cast<float>(1 / (cells * spacing))});
  }
  return taps;
}

void raiseHorizon(const float* heights, const SunTap& tap, LightRow& tangents) {
  const float* first = heights + tap.offset;
  const float* second = heights + tap.nextOffset;
  for (int column = 0; column < chunkSide; ++column) {
    const float there = first[column] + (second[column] - first[column]) * tap.fraction;
    tangents[column] = std::max(tangents[column], (there - heights[column]) * tap.inverseMetres);
  }
}

/// The mean slope up to a ring of eight samples.
LightRow ownHollowness(const float* heights, float spacing) {
  constexpr int radius = 2;
  constexpr int north = radius * chunkPaddedSide;
  const float scale = 1 / (8 * radius * spacing);
  LightRow hollowness;
  for (int column = 0; column < chunkSide; ++column) {
    const float* here = heights + column;
    const auto rise = [&](int offset) { return (here[offset] - *here) + (here[-offset] - *here); };
    const float straight = rise(radius) + rise(north);
    const float diagonal = rise(north + radius) + rise(north - radius);
    hollowness[column] = (straight + diagonal * 0.7071F) * scale;
  }
  return hollowness;
}

/// One row of a child, interpolated from its parent's values, which `read` gives by index.
template <typename Read>
LightRow inheritRow(int quadrant, int row, Read read) {
  const int corner = ((quadrant >> 1) * chunkSide + (quadrant & 1)) * patchCells;
  const int south = corner + row / 2 * chunkSide;
  const int north = corner + (row + 1) / 2 * chunkSide;
  LightRow values;
  for (int column = 0; column < chunkSide; column += 2) {
    values[column] = static_cast<float>(read(south + column / 2) + read(north + column / 2)) / 2;
  }
  for (int column = 1; column < chunkSide; column += 2) {
    values[column] = (values[column - 1] + values[column + 1]) / 2;
  }
  return values;
}

}  // namespace

ChunkLight lightChunk(const ChunkKey& key, const ChunkRelief& relief, const ChunkLight* parent,
                      double sunAzimuthDegrees) {
  const std::vector<SunTap> taps = tapsTowards(sunAzimuthDegrees, chunkSpacing(key.level));
  const auto encodeHorizon = [](float tangent) { return 65535 * tangent / (1 + tangent); };
  ChunkLight light{sunAzimuthDegrees};
  light.texels.resize(std::size_t{chunkSide} * chunkSide);
  light.farHorizon.resize(light.texels.size());

  for (int row = 0; row < chunkSide; ++row) {
    const float* heights = relief.at(0, row);
    LightRow nearTangents{};
    LightRow farTangents{};
    for (std::size_t tap = 0; tap < taps.size(); ++tap) {
      raiseHorizon(heights, taps[tap], tap < taps.size() / 2 ? nearTangents : farTangents);
    }

    LightRow hollowness = ownHollowness(heights, static_cast<float>(chunkSpacing(key.level)));
    LightRow beyond{};
    if (parent != nullptr) {
      const int quadrant = key.quadrantInParent();
      beyond = inheritRow(quadrant, row, [&](int index) { return parent->farHorizon[index]; });
      const LightRow wider =
          inheritRow(quadrant, row, [&](int index) { return parent->texels[index][1]; });
      for (int column = 0; column < chunkSide; ++column) {
        hollowness[column] += inheritedHollowness * (wider[column] / 32767.5F - 1);
      }
    }

    for (int column = 0; column < chunkSide; ++column) {
      const float distant = std::max(beyond[column], encodeHorizon(farTangents[column]));
      const float horizon = std::max(distant, encodeHorizon(nearTangents[column]));
      light.farHorizon[row * chunkSide + column] = static_cast<std::uint16_t>(distant);
      light.texels[row * chunkSide + column] = {static_cast<std::uint16_t>(horizon),
                                                encodeSigned(hollowness[column])};
    }
  }
  return light;
}

}  // namespace skerry
