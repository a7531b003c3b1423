#pragma once

// How kernels find their way around one island's bake. See shaders/lib/island_frame.glsl.

#include <bit>
#include <functional>

#include "engine/graph/field.h"
#include "engine/graph/region.h"
#include "engine/kernel/uniforms.h"

namespace skerry {

/// Lays `cells` × `cells` cells over the island's map. `Frame` is the kernel's IslandFrame.
template <typename Frame>
Frame islandFrame(const Region& island, int cells) {
  const Vec2 corner = island.box().low;
  return {uniformWide(toCoordinate(corner.x)), uniformWide(toCoordinate(corner.y)),
          latticeRate(2 * island.radius / cells), static_cast<float>(island.radius),
          static_cast<std::uint32_t>(cells)};
}

inline std::uint32_t realWord(double value) {
  return std::bit_cast<std::uint32_t>(uniformReal(value));
}

/// Appends, for each of `buckets`, the index in `table` at which its list starts, then one more to
/// end the last list, and then the lists. Returns where the first of those indices lies.
std::uint32_t appendBuckets(Words& table, const std::vector<Words>& buckets);

/// Views draw an island narrower than this many pixels without its bakes.
inline constexpr double bakedIslandPixels = 192;

}  // namespace skerry
