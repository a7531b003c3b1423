#include "engine/layers/drawn/smoothing_patch.h"

#include "engine/layers/watersheds/patch.h"

namespace skerry {
namespace {

constexpr int nodesBeforePatch = 2;

// Of a cubic B-spline.
std::array<double, 4> smoothingWeights(double t) {
  const double rest = 1 - t;
  return {rest * rest * rest / 6, 2.0 / 3 - t * t * (1 - t / 2),
          2.0 / 3 - rest * rest * (1 - rest / 2), t * t * t / 6};
}

}  // namespace

SmoothingLattice::Place SmoothingLattice::placeOf(Vec2 metres) const {
  const Vec2 patches = metres / (patchCells * cellMetres_);
  const Vec2 corner{std::floor(patches.x), std::floor(patches.y)};
  return {std::llround(corner.x), std::llround(corner.y), (patches - corner) * patchCells};
}

std::array<std::vector<Coordinate>, 2> SmoothingLattice::nodesFor(std::int64_t column,
                                                                  std::int64_t row) const {
  const auto axisOf = [&](std::int64_t patch) {
    std::vector<Coordinate> nodes(patchNodes);
    for (int k = 0; k < patchNodes; ++k) {
      nodes[k] = toCoordinate(static_cast<double>(patch * patchCells + k - nodesBeforePatch) *
                              cellMetres_);
    }
    return nodes;
  };
  return {axisOf(column), axisOf(row)};
}

SmoothingPatch::SmoothingPatch(std::vector<float> nodes) : nodes_(std::move(nodes)) {
  soften(nodes_, {0, 0, 0, SmoothingLattice::patchNodes, SmoothingLattice::patchNodes}, 1);
}

double SmoothingPatch::valueAt(Vec2 cells) const {
  const int column = std::min(static_cast<int>(cells.x), SmoothingLattice::patchCells - 1);
  const int row = std::min(static_cast<int>(cells.y), SmoothingLattice::patchCells - 1);
  const std::array<double, 4> east = smoothingWeights(cells.x - column);
  const std::array<double, 4> north = smoothingWeights(cells.y - row);
  double sum = 0;
  for (int j = 0; j < 4; ++j) {
    const int first = (row + j + nodesBeforePatch - 1) * SmoothingLattice::patchNodes + column +
                      nodesBeforePatch - 1;
    for (int i = 0; i < 4; ++i) sum += north[j] * east[i] * nodes_[first + i];
  }
  return sum;
}

}  // namespace skerry
