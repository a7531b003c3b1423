#pragma once

#include "lab/sketches/voxel/blocks.h"

namespace skerry {

/// Lengths are in voxels.
struct CarvingOptions {
  /// How far 3D noise moves a steep face in and out.
  double overhangs = 7;
  double overhangWavelength = 26;
  double gullyDepth = 3;
  double gullyWavelength = 10;
  /// Tunnels lie where a pair of noises is within this of (0, 0).
  double tunnelWidth = 0.2;
  double tunnelWavelength = 44;
  /// Whether to leave out the noise that cannot change a voxel. The result is the same.
  bool skips = true;
};

struct Carving {
  /// Stone, air and water.
  Volume<Block> blocks;
  /// Of one octave of noise or of the gullies, at one place.
  std::size_t evaluations = 0;
  /// How many there would have been with no skipping.
  std::size_t fullEvaluations = 0;
};

Carving carve(const VoxelSite& site, const CarvingOptions& options);

}  // namespace skerry
