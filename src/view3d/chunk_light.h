#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "view3d/chunk.h"

namespace skerry {

/// Cast shadows and occlusion as a map on the surface, after Max, "Horizon mapping: shadows for
/// bump-mapped surfaces" (1988). A chunk looks as far as its apron, and its parent has looked twice
/// as far, so distant hills cast soft shadows whether or not they are on screen.
///
/// It holds for any elevation of the sun and any exaggeration. Horizons are stored as t / (1 + t)
/// of their tangent t, from 0 to 65535.
struct ChunkLight {
  double sunAzimuthDegrees = 0;
  /// chunkSide² texels: the horizon towards the sun, and encodeSigned() of how far the place lies
  /// below its surroundings, as a slope summed over scales.
  std::vector<std::array<std::uint16_t, 2>> texels;
  /// The part of the horizon that lies beyond the aprons of this chunk's children.
  std::vector<std::uint16_t> farHorizon;
};

/// `parent` has the same azimuth, and is null from standaloneChunkLevel up.
ChunkLight lightChunk(const ChunkKey& key, const ChunkRelief& relief, const ChunkLight* parent,
                      double sunAzimuthDegrees);

}  // namespace skerry
