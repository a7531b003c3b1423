#include "engine/geometry/lattice.h"

#include <bit>

#include "engine/core/exact_math.h"

namespace skerry {
namespace {

// From n + 1 coordinates that add up to 0, keeping lengths and angles.
VecN withoutLastAxis(const VecN& point) {
  const int dimensions = point.size() - 1;
  return point.resized(dimensions) -
         VecN::filled(dimensions, point[dimensions] * simplexSkew(dimensions));
}

}  // namespace

std::vector<VecN> turnAboutDiagonal(int dimensions) {
  std::vector<VecN> rows(dimensions, VecN::filled(dimensions, 2.0 / dimensions));
  for (int i = 0; i < dimensions; ++i) rows[i][i] -= 1;
  return rows;
}

// The unskewing of one dimension fewer, with a row and a column that make it orthonormal.
std::vector<VecN> turnDownDiagonal(int dimensions) {
  const int last = dimensions - 1;
  const double share = 1 / std::sqrt(static_cast<double>(dimensions));
  std::vector<VecN> rows(last, VecN::filled(dimensions, oppositeSkew(last, simplexSkew(last))));
  for (int i = 0; i < last; ++i) rows[i][i] += 1;
  rows.push_back(VecN::filled(dimensions, -share));
  for (VecN& row : rows) row[last] = share;
  return rows;
}

// The Fourier basis of the n + 1 coordinates, less its constant.
std::vector<VecN> coxeterAxes(int dimensions) {
  std::vector<VecN> axes(dimensions);
  for (int axis = 0; axis < dimensions; ++axis) {
    VecN wave = VecN::filled(dimensions + 1, 0);
    const int cycles = axis / 2 + 1;
    for (int k = 0; k <= dimensions; ++k) {
      const Vec2 phase = exact::direction(cycles * k / (dimensions + 1.0));
      wave[k] = axis % 2 == 0 ? phase.x : phase.y;
    }
    axes[axis] = withoutLastAxis(unitOf(wave));
  }
  return axes;
}

// The figure is the shadow of a cube in n + 1 dimensions along its diagonal. The facet that faces
// e_i − e_j has the corners with a 1 on axis i and a 0 on axis j. Facets meet at 60°.
std::vector<VecN> expandedFigure(int dimensions, double expansion) {
  const int axes = dimensions + 1;
  const double push = expansion * std::sqrt(dimensions / (2.0 * axes));
  std::vector<VecN> corners;
  for (int i = 0; i < axes; ++i) {
    for (int j = 0; j < axes; ++j) {
      for (unsigned ones = 0; ones < 1U << axes; ++ones) {
        if ((ones >> i & 1) == 0 || (ones >> j & 1) != 0) continue;
        VecN corner = VecN::filled(axes, -std::popcount(ones) / static_cast<double>(axes));
        for (int axis = 0; axis < axes; ++axis) corner[axis] += ones >> axis & 1;
        corner[i] += push;
        corner[j] -= push;
        corners.push_back(withoutLastAxis(corner));
      }
    }
  }
  return corners;
}

std::vector<VecN> figureGradients(int dimensions) {
  std::vector<VecN> gradients = expandedFigure(dimensions);
  for (VecN& gradient : gradients) gradient = unitOf(gradient);
  return gradients;
}

}  // namespace skerry
