#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/core/vec2.h"

namespace skerry {

/// One side of a cell. It runs anticlockwise from `start` to the start of the next side.
struct CellSide {
  Vec2 start;
  /// The cell on the other side, or −1 to −4 for the walls of the square.
  int neighbour = 0;
};

/// The Voronoi cells of distinct sites, clipped to the square from (0, 0) to (side, side).
class VoronoiCells {
 public:
  VoronoiCells(std::span<const Vec2> sites, double side);

  int size() const { return static_cast<int>(starts_.size()) - 1; }
  std::span<const CellSide> operator[](int cell) const {
    return std::span(sides_).subspan(starts_[cell], starts_[cell + 1] - starts_[cell]);
  }

 private:
  std::vector<CellSide> sides_;
  std::vector<int> starts_;
};

double cellArea(std::span<const CellSide> cell);
Vec2 cellCentroid(std::span<const CellSide> cell);

struct VoronoiEdge {
  std::array<int, 2> corners;
  /// To the left and right of the way from the first corner to the second. The right is negative
  /// at a wall.
  std::array<int, 2> cells;
};

/// The same cells with their corners and edges shared.
struct VoronoiGraph {
  std::vector<Vec2> corners;
  std::vector<VoronoiEdge> edges;
};

VoronoiGraph connectCells(const VoronoiCells& cells);

/// Moves each inner corner `share` of the way to the mean of the corners that it is joined to,
/// which lengthens the shortest edges.
void smoothCorners(VoronoiGraph& graph, double share);

}  // namespace skerry
