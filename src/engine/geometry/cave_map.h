#pragma once

// Caves from cellular automata, and what games ask of a tile map.

#include <cstdint>

#include "engine/geometry/square_grid.h"

namespace skerry {

/// 1 for a living cell, which in a cave is rock.
using CellMap = SquareGrid<std::uint8_t>;

CellMap randomCells(int side, double livingShare, std::uint64_t seed);

/// One generation of Conway's Game of Life, on a torus.
CellMap lifeStep(const CellMap& cells);

/// Life without death from crowding: a cell lives if at least `needed` of the nine around and
/// including it do. Beyond the edge is rock.
CellMap growthStep(const CellMap& cells, int needed);

/// Grows with 2 needed, and then cuts with 7.
CellMap smoothedCells(const CellMap& cells);

/// The open cells that are joined side to side.
struct CaveRegions {
  /// 0 for rock, and from 1 for the largest region.
  SquareGrid<int> labels;
  /// Of region 1, 2, ...
  std::vector<int> sizes;
};

CaveRegions labelRegions(const CellMap& cells);

/// Fills the regions of fewer cells than `leastCells`, and all after the largest `mostRegions`.
CellMap prunedCells(const CellMap& cells, int leastCells, int mostRegions);

/// From the middle of each cell to that of the nearest whose state is `target`, in a straight line.
/// Where there is none it is over 64, and over the map's diagonal.
SquareGrid<float> distancesTo(const CellMap& cells, std::uint8_t target);

/// Steps through open cells, side to side. −1 where there is no way.
SquareGrid<int> stepsFrom(const CellMap& cells, int start);

}  // namespace skerry
