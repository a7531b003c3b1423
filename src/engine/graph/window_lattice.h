#pragma once

#include "engine/graph/region.h"

namespace skerry {

/// Overlapping windows that cover the world. Each has a square core, and the cores tile the world
/// with one centred on the origin. Across the edge of a core, one window fades into the next.
/// Windows come row by row, from the south-west.
class WindowLattice final : public RegionLayout {
 public:
  /// A fade reaches `fadeMetres` to either side of an edge: above 0, and at most half a core.
  WindowLattice(double coreMetres, double fadeMetres, std::uint64_t seed)
      : coreMetres_(coreMetres), fadeMetres_(fadeMetres), seed_(seed) {}

  /// A window's weight at a point, which is 0 outside its region. Those of all windows sum to 1.
  double shareAt(const Region& window, Vec2 point) const;

  std::vector<Region> under(const Samples& samples, double leastMetres) const override;
  std::vector<Region> within(const Box& metres, double leastMetres) const override;
  double expectedUnder(Vec2 spanMetres, double stepMetres, const Weight& weight) const override;
  double widestMetres() const override { return coreMetres_ + 2 * fadeMetres_; }
  bool isEndless() const override { return true; }
  std::uint64_t hash() const override;

 private:
  /// The number of the core that holds a coordinate.
  std::int64_t coreAt(double metres) const;
  /// The sorted numbers of the windows that reach any of the coordinates.
  std::vector<std::int64_t> windowsAlong(std::span<const Coordinate> axis) const;
  Region window(std::int64_t column, std::int64_t row) const;

  double coreMetres_;
  double fadeMetres_;
  std::uint64_t seed_;
};

}  // namespace skerry
