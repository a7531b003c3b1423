#pragma once

#include "engine/layers/watersheds/streams.h"

namespace skerry {

/// Flat ground where a river has filled in a hollow of the input, and which could hold a lake.
struct Hollow {
  /// The stream node by which water leaves, or at which it ends.
  int outlet = 0;
  /// How deep it was filled.
  float depth = 0;
  /// They lie a little above the outlet, and well away from any lower ground.
  std::vector<int> cells;
};

/// A lake's level holds for this many cells around those of its hollow.
inline constexpr int shoreCells = 2;

/// No two come close enough for their levels to touch. Each sink that a stream reaches has one.
std::vector<Hollow> hollowsOf(const ErosionPlot& plot, const FlowTree& tree, const Graded& graded,
                              std::span<const StreamNode> streams, float seaLevel);

}  // namespace skerry
