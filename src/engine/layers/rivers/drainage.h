#pragma once

#include <cstdint>
#include <vector>

#include "engine/geometry/square_grid.h"

namespace skerry {

enum class Ground : std::uint8_t {
  /// Too near the rim of the island's disc, or not joined to the ocean by any land.
  Outside,
  Ocean,
  /// Dry or not: a hollow below sea level that the ocean cannot reach counts as land.
  Land,
};

/// Where the rain that falls on each cell of a height grid goes.
struct Drainage {
  SquareGrid<float> heights;
  SquareGrid<Ground> ground;
  /// The neighbour that each land cell drains to.
  SquareGrid<int> receivers;
  /// How high water must stand on a cell before it can flow on to the ocean.
  SquareGrid<float> spillLevels;
  /// The land cells, each after its receiver.
  std::vector<int> order;
  /// How many cells drain through each cell, itself included.
  SquareGrid<int> flow;
};

struct DrainageOptions {
  float seaLevel = 0;
  /// Only cells this near the middle of the grid take part. It must keep clear of the border.
  double radiusCells = 0;
  /// The flow at which a river starts.
  int riverFlow = 1;
  std::uint64_t seed = 0;
};

Drainage solveDrainage(SquareGrid<float> heights, const DrainageOptions& options);

}  // namespace skerry
