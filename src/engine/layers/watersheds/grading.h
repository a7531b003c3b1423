#pragma once

#include "engine/layers/watersheds/flow_tree.h"
#include "engine/layers/watersheds/plot.h"

namespace skerry {

/// A plot after erosion.
struct Graded {
  Sheet height;
  /// As in Wear.
  Sheet flow;
  Sheet sediment;
  /// How many metres of valley floor lie between a cell and the foot of the slopes.
  Sheet floors;

  /// For a part of the plot that it was made from.
  Wear wearOf(const ErosionPlot& plot, const Patch& part) const;
};

/// `height`, or a little more than `below` if that is higher.
inline float justAbove(float height, float below) {
  return height > below ? height : below + std::max(std::abs(below) * 0x1p-22F, 1e-6F);
}

/// Wears the plot down along the ways of `tree`, and turns those to suit the result. Every cell
/// that drains ends up above its receiver.
Graded grade(const ErosionPlot& plot, FlowTree& tree, const Landscape& landscape);

}  // namespace skerry
