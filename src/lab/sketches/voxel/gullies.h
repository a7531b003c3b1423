#pragma once

#include <functional>

#include "engine/core/vec2.h"
#include "lab/sketches/voxel/blocks.h"

namespace skerry {

/// Gabor erosion in 3D, as K.jpg suggests: the kernels fill space, and each turns its stripes by
/// the level part of the slope where it lies. Gullies then run down overhangs as they do down
/// hills.
class Gullies {
 public:
  /// Gives the level part of the gradient of "how solid" at some places, all at one height.
  using Uphill = std::function<std::vector<Vec2>(const std::vector<Vec2>& places, double height)>;

  Gullies(const VoxelSite& site, double wavelength, const Uphill& uphill);

  /// From 0 on a ridge to 1 in a crease. The place is in voxels from the block's corner.
  double depthAt(const glm::dvec3& place) const;

 private:
  struct Pivot {
    /// In cells.
    glm::vec3 place;
    /// Turns for each cell east and north.
    glm::vec3 across;
    float phase;
  };

  double cellVoxels_;
  /// The block's corner, in cells from the first pivot's cell.
  glm::dvec3 corner_;
  Volume<Pivot> pivots_;
};

}  // namespace skerry
