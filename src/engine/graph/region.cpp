#include "engine/graph/region.h"

#include "engine/core/hash.h"

namespace skerry {

std::uint64_t Region::hash() const {
  return hashOf(center.x, center.y, radius, scale, seed);
}

std::vector<Region> SingleRegion::within(const Box& metres, double leastMetres) const {
  if (widestMetres() < leastMetres || !overlaps(region_.box(), metres)) return {};
  return {region_};
}

}  // namespace skerry
