#pragma once

#include <span>
#include <vector>

#include "engine/core/position.h"

namespace skerry {

/// Where a coordinate lies on one axis of a lattice that has node 0 at the origin.
struct LatticePlace {
  /// The number of the node at or below it.
  std::int64_t node = 0;
  /// How far it lies toward the next.
  double fraction = 0;
};

LatticePlace placeOnLattice(Coordinate coordinate, double cellMetres);
Coordinate coordinateOfNode(std::int64_t node, double cellMetres);

/// The nodes of a lattice, fixed in the world, that some coordinates of one axis need. Neighbouring
/// coordinates share theirs.
struct LatticeAxis {
  LatticeAxis() = default;
  /// Each coordinate needs `span` nodes, half of them on either side.
  LatticeAxis(std::span<const Coordinate> coordinates, double cellMetres, int span);

  std::vector<Coordinate> nodes;
  /// For each coordinate: where its nodes start in that list, and how far across its cell it lies.
  std::vector<std::size_t> firsts;
  std::vector<double> fractions;
};

/// The cell nearest to `cellMetres` of which a whole number, at least 4, fill the period. With a
/// period of 0 it is that cell itself.
double cellForPeriod(double cellMetres, Coordinate period);

}  // namespace skerry
