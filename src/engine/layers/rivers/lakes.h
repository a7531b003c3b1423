#pragma once

#include "engine/layers/rivers/drainage.h"

namespace skerry {

/// A lake's number must fit the bits that the rivers kernel has for it.
inline constexpr std::size_t maxLakes = 2047;

/// The hollows that hold standing water. Lakes are numbered from 1.
struct Lakes {
  /// By lake number. Entry 0 is sea level.
  std::vector<float> levels;
  /// The lake whose level holds in each cell: its wet cells and one more all round. Pools with
  /// different levels never touch, even at a corner.
  SquareGrid<int> pools;

  // A RiverBake does not read the rest.

  /// The lake that each cell is near. Zones reach past the pools, and never touch each other.
  SquareGrid<int> zones;
  /// The least level that a river may have in each cell: that of the highest lake it will yet pass.
  SquareGrid<float> floors;
};

struct LakeOptions {
  float seaLevel = 0;
  int leastCells = 1;
  float leastDepth = 0;
  /// The flow at which a river starts.
  int riverFlow = 1;
};

/// For the `original` drainage. Rivers cut through the rims of the hollows that do not become
/// lakes.
Lakes findLakes(const Drainage& drainage, const LakeOptions& options);

}  // namespace skerry
