#pragma once

#include <array>
#include <vector>

#include "engine/core/position.h"
#include "engine/graph/bake_cache.h"

namespace skerry {

/// The lattice, fixed in the world, on which a brush of some radius blurs the surface.
class SmoothingLattice {
 public:
  static constexpr int patchCells = 16;
  /// Along a side, with those that the blur and the spline need.
  static constexpr int patchNodes = patchCells + 5;

  struct Place {
    std::int64_t column = 0;
    std::int64_t row = 0;
    /// From that patch's corner.
    Vec2 cells;
  };

  explicit SmoothingLattice(double radiusMetres) : cellMetres_(radiusMetres / 5) {}

  Place placeOf(Vec2 metres) const;
  /// The columns and rows of a patch's nodes.
  std::array<std::vector<Coordinate>, 2> nodesFor(std::int64_t column, std::int64_t row) const;

 private:
  double cellMetres_;
};

/// A blurred surface over one patch.
class SmoothingPatch : public Bake {
 public:
  /// From its values at the nodes.
  explicit SmoothingPatch(std::vector<float> nodes);
  std::size_t bytes() const override { return sizeof *this + nodes_.size() * sizeof(float); }

  double valueAt(Vec2 cells) const;

 private:
  std::vector<float> nodes_;
};

}  // namespace skerry
