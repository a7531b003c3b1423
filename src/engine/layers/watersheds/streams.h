#pragma once

#include "engine/layers/watersheds/grading.h"

namespace skerry {

/// A point on a stream's centre line.
struct StreamNode {
  /// In cells from the first node of the basin's patch.
  Vec2 place;
  float height = 0;
  /// As in Wear.
  float flow = 0;
  /// An earlier node, or −1 where the stream ends in the sea or in a sink.
  int downstream = -1;
  /// The branch that brings the most water, or −1 at a source.
  int upstream = -1;
  /// The cell of the patch that it stands for.
  int cell = 0;
};

/// The fewest cells that drain to a stream.
inline constexpr float leastStreamCells = 16;

/// The streams whose whole way lies at home. They never cross.
std::vector<StreamNode> streamsOf(const FlowTree& tree, const Graded& graded);

/// For each cell at home, a number that it shares with those that drain to the same outlet. It is 0
/// for cells that are not, and for outlets that drain little.
std::vector<std::uint8_t> outletNumbers(const FlowTree& tree);

}  // namespace skerry
