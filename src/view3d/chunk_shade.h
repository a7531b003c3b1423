#pragma once

#include <glm/vec3.hpp>

#include "view3d/chunk.h"

namespace skerry {

/// How far outside a chunk an item may stand and still shade it, in multiples of its size.
inline constexpr double longestShadowSizes = 6;

/// What the shadows of trees and rocks depend on.
struct ShadeLight {
  /// A unit vector in the scene.
  glm::dvec3 towardsSun{0};
  double exaggeration = 1;

  bool operator==(const ShadeLight&) const = default;
};

/// chunkSide² texels: how much of the sun its trees and rocks hide from the ground, how much of
/// the sky, and then ChunkWoods::canopy.
std::vector<std::array<std::uint8_t, 4>> shadeChunk(const ChunkWoods& woods,
                                                    const ChunkRelief& relief, double spacingMetres,
                                                    const ShadeLight& light);

}  // namespace skerry
