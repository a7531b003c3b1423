#pragma once

#include <cstdint>
#include <vector>

#include "engine/geometry/square_grid.h"

namespace skerry {

enum class Ground : std::uint8_t {
  /// Not drained, such as the ground near the rim of an island's disc.
  Outside,
  Ocean,
  /// Dry or not: a hollow below sea level that the ocean cannot reach counts as land.
  Land,
  /// Dry ground where water leaves the map.
  Edge,
};

/// Where the rain that falls on each cell of a height grid goes.
struct Drainage {
  SquareGrid<float> heights;
  SquareGrid<Ground> ground;
  /// The neighbour that each land cell drains to.
  SquareGrid<int> receivers;
  /// How high water must stand on a cell before it can flow on to the ocean.
  SquareGrid<float> spillLevels;
  /// The land cells, and those of the ocean that a river must cross, each after its receiver.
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

/// The `original` drainage: only the ocean at the disc's rim is an outlet.
Drainage solveDrainage(SquareGrid<float> heights, const DrainageOptions& options);

// The steps that it shares with solveOpenDrainage(). `ranks` holds each cell's place in the order
// of flooding: 0 for the ocean, and INT32_MAX until it is reached.

/// The flooded neighbour that is the steepest way down, or -1 if none is lower.
int steepestNeighbour(const SquareGrid<float>& heights, const SquareGrid<int>& ranks, int cell,
                      std::uint64_t seed);

void accumulateFlow(Drainage& drainage);

/// Two rivers that run side by side become one.
void captureNeighbours(Drainage& drainage, const SquareGrid<int>& ranks, int riverFlow);

}  // namespace skerry
