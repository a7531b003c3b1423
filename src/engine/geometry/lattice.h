#pragma once

// The lattices of simplex noise in any dimension, after K.jpg's notes on them.

#include <vector>

#include "engine/geometry/vec_n.h"

namespace skerry {

/// Stretches the main diagonal, by adding `amount` times the sum of the coordinates to each.
inline VecN skewed(const VecN& point, double amount) {
  return point + VecN::filled(point.size(), point.sum() * amount);
}

/// The amount that undoes another.
inline double oppositeSkew(int dimensions, double amount) {
  return -amount / (1 + dimensions * amount);
}

/// The positive amount that takes the simplex lattice A*n to whole coordinates. The same amount
/// takes whole coordinates to its reciprocal An, the lattice of the first OpenSimplex.
inline double simplexSkew(int dimensions) {
  return (std::sqrt(dimensions + 1.0) - 1) / dimensions;
}

/// The rows of the half turn about the main diagonal, which is its own inverse.
std::vector<VecN> turnAboutDiagonal(int dimensions);

/// The rows of a rotation that takes the last axis to the main diagonal.
std::vector<VecN> turnDownDiagonal(int dimensions);

/// Unit axes, square to each other, of which the first two span the plane in which A*n is the most
/// symmetric: turning it by 1/(n + 1) of a circle leaves the lattice as it was.
std::vector<VecN> coxeterAxes(int dimensions);

/// The corners of the neighbour figure of A*n, once for each facet that has them, with the facets
/// moved outward by `expansion` times what makes the new edges as long as the old. Whole skewed
/// coordinates are the lattice's points.
std::vector<VecN> expandedFigure(int dimensions, double expansion = 1);

/// Those corners as unit vectors: 12 in 2D, and OpenSimplex2's 48 and 160 gradients in 3D and 4D.
std::vector<VecN> figureGradients(int dimensions);

}  // namespace skerry
