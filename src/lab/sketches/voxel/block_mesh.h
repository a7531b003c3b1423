#pragma once

#include "lab/sketches/voxel/flood_light.h"
#include "lab/solids/solid.h"

namespace skerry {

/// How far the light of the open sky, and that of lamps, has come to each cell.
struct BlockLight {
  static constexpr float range = 14;
  Volume<float> sky;
  Volume<float> lamps;
};

BlockLight lightBlocks(const Volume<Block>& blocks, LightMetric metric);

struct MeshView {
  /// The cells to keep: from `low` up to but not including `high`. The cut faces show what is
  /// inside.
  Cell3 low;
  Cell3 high;
  /// From 0 at night to 1.
  double daylight = 1;
};

/// The blocks, and then the water. The origin is the middle of the block's floor.
std::array<SolidMesh, 2> meshBlocks(const Volume<Block>& blocks, const VoxelSite& site,
                                    const BlockLight& light, const MeshView& view);

}  // namespace skerry
