#pragma once

// What turns carved stone into a landscape. Lengths are in voxels.

#include "lab/sketches/voxel/blocks.h"

namespace skerry {

/// Each biome gives each kind of block a weight. The weights are blurred over `blend` and
/// multiplied by a noise for each kind, and the greatest wins.
SquareGrid<Material> surfaceMaterials(const VoxelSite& site, double blend);

/// Lays those on the stone that faces the sky, with soil under them.
void coverSurface(Volume<Block>& blocks, const VoxelSite& site,
                  const SquareGrid<Material>& materials);

/// Each vein is the same number of blocks. With a `spread` of 0 it is a ball, and toward 1 it
/// flattens along any cave wall or surface that is near.
void layOres(Volume<Block>& blocks, const VoxelSite& site, double spread);

/// On the floors of tunnels, at most one for each cube of this side.
void placeLamps(Volume<Block>& blocks, const VoxelSite& site, int spacing);

struct GrowthOptions {
  /// Multiplies each biome's own share of trees, and of boulders.
  double trees = 1;
  double boulders = 1;
  /// How far noise moves the edge of a crown or a boulder, as a share of its radius.
  double raggedness = 0.6;
  /// Whether leaves grow outward from the wood. Otherwise the noise leaves some floating.
  bool attaches = true;
};

void growTreesAndBoulders(Volume<Block>& blocks, const VoxelSite& site,
                          const GrowthOptions& options);

}  // namespace skerry
