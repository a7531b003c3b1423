#include "lab/sketches/voxel/gullies.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/core/hash.h"
#include "kernels/gabor_pivots.h"

namespace skerry {

namespace stripes = kernels::gabor_pivots;

Gullies::Gullies(const VoxelSite& site, double wavelength, const Uphill& uphill)
    : cellVoxels_(wavelength * stripes::cyclesPerCell),
      corner_(glm::fract(site.origin / cellVoxels_) + 1.0),
      pivots_(static_cast<int>(site.side / cellVoxels_) + 4,
              static_cast<int>(site.layers / cellVoxels_) + 4) {
  const glm::dvec3 firstCell = glm::floor(site.origin / cellVoxels_) - 1.0;
  const int perLayer = pivots_.side * pivots_.side;
  for (int layer = 0; layer < pivots_.layers; ++layer) {
    const std::span pivots =
        std::span(pivots_.cells).subspan(static_cast<std::size_t>(layer) * perLayer, perLayer);
    std::vector<Vec2> places(perLayer);
    for (int k = 0; k < perLayer; ++k) {
      const glm::dvec3 cell = pivots_.cellAt(layer * perLayer + k);
      const stripes::Pivot jitter = stripes::makePivot(static_cast<std::uint32_t>(
          hashOf(site.seed, firstCell.x + cell.x, firstCell.y + cell.y, firstCell.z + cell.z)));
      pivots[k] = {cell + glm::dvec3(jitter.east, jitter.north, 0) + 0.5, {}, jitter.phase};
      places[k] = Vec2{pivots[k].place.x - corner_.x, pivots[k].place.y - corner_.y} * cellVoxels_;
    }
    const std::vector<Vec2> slopes = uphill(places, (layer + 0.5 - corner_.z) * cellVoxels_);
    for (int k = 0; k < perLayer; ++k) {
      pivots[k].across = glm::dvec3(-slopes[k].y, slopes[k].x, 0) *
                         (stripes::cyclesPerCell / (length(slopes[k]) + 1e-9));
    }
  }
}

double Gullies::depthAt(const glm::dvec3& place) const {
  const glm::vec3 inCells = corner_ + place / cellVoxels_;
  const Cell3 home = glm::floor(corner_ + place / cellVoxels_);
  stripes::StripeSums sums = stripes::noStripes();
  for (int k = 0; k < 27; ++k) {
    const Pivot& pivot = pivots_[home + Cell3{k % 3 - 1, k / 3 % 3 - 1, k / 9 - 1}];
    const glm::vec3 offset = inCells - pivot.place;
    const float room = stripes::squaredReach - glm::dot(offset, offset);
    if (room > 0)
      sums = stripes::addStripe(sums, room, glm::dot(offset, pivot.across) + pivot.phase);
  }
  return std::clamp(0.5 - 0.5 * stripes::normalisedStripe(sums, 0.2F).cosine, 0.0, 1.0);
}

}  // namespace skerry
