#pragma once

#include "engine/layers/watersheds/patch.h"

namespace skerry {

/// A patch of ground as one level of erosion leaves it.
struct Wear {
  /// All 0.
  explicit Wear(const Patch& nodes)
      : patch(nodes), height(nodes.size()), flow(nodes.size()), sediment(nodes.size()) {}

  /// Adds another's values, where the patches meet, each times `weightAt(x, y)`.
  template <typename Weight>
  void add(const Wear& other, Weight weightAt) {
    patch.sharedWith(other.patch).forEach([&](std::int64_t x, std::int64_t y, int) {
      const float weight = weightAt(x, y);
      const int to = patch.cellAt(x, y);
      const int from = other.patch.cellAt(x, y);
      height[to] += weight * other.height[from];
      flow[to] += weight * other.flow[from];
      sediment[to] += weight * other.sediment[from];
    });
  }

  std::size_t bytes() const { return 3 * sizeof(float) * height.size(); }

  Patch patch;
  Sheet height;
  /// The square kilometres that drain through each node, weighted by their rain.
  Sheet flow;
  /// From 0 on bare rock to 1 on deep deposits.
  Sheet sediment;
};

}  // namespace skerry
