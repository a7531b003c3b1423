#pragma once

#include "engine/graph/region.h"

namespace skerry {

/// Overlapping windows that cover the world. Each has a square core, and the cores tile the world
/// with one centred on the origin.
/// Windows come row by row, from the south-west.
class WindowLattice final : public RegionLayout {
 public:
  /// A window reaches `marginMetres` past its core: above 0, and at most half a core.
  WindowLattice(double coreMetres, double marginMetres, std::uint64_t seed)
      : coreMetres_(coreMetres), marginMetres_(marginMetres), seed_(seed) {}

  std::vector<Region> under(const Samples& samples, double leastMetres) const override;
  std::vector<Region> within(const Box& metres, double leastMetres) const override;
  double expectedUnder(Vec2 spanMetres, double stepMetres, const Weight& weight) const override;
  double widestMetres() const override { return coreMetres_ + 2 * marginMetres_; }
  bool isEndless() const override { return true; }
  std::uint64_t hash() const override;

 private:
  /// The number of the core that holds a coordinate.
  std::int64_t coreAt(double metres) const;
  /// The sorted numbers of the windows that reach any of the coordinates.
  std::vector<std::int64_t> windowsAlong(std::span<const Coordinate> axis) const;
  Region window(std::int64_t column, std::int64_t row) const;

  double coreMetres_;
  double marginMetres_;
  std::uint64_t seed_;
};

}  // namespace skerry
