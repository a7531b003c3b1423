#include "engine/layers/watersheds/hollows.h"

#include <algorithm>

namespace skerry {
namespace {

class HollowFinder {
 public:
  HollowFinder(const ErosionPlot& plot, const FlowTree& tree, const Graded& graded,
               std::span<const StreamNode> streams)
      : plot_(plot),
        tree_(tree),
        height_(graded.height),
        streams_(streams),
        nodeOf_(plot.patch.size(), -1),
        isTaken_(plot.patch.size()),
        outletOf_(plot.patch.size(), -1) {
    for (int node = 0; node < std::ssize(streams); ++node) nodeOf_[streams[node].cell] = node;
  }

  float fillAt(int cell) const { return height_[cell] - plot_.land.height[cell]; }

  Hollow upstreamOf(int outlet) {
    const bool isSink = streams_[outlet].downstream < 0;
    Hollow hollow{.outlet = outlet};
    const int first = streams_[outlet].cell;
    // Wider lakes have more rise to their shores.
    const float size = std::sqrt(streams_[outlet].flow);
    const float highest = height_[first] + std::min(1 + size / 2, isSink ? 12.0F : 8.0F);
    const double sinkCells = isSink ? 2 + 12 * size / plot_.cellMetres : 0;
    std::vector<int> flat{first};
    outletOf_[first] = outlet;
    for (std::size_t k = 0; k < flat.size(); ++k) {
      for (const int step : plot_.patch.steps()) {
        const int cell = flat[k] + step;
        if (tree_.receivers[cell] != flat[k] || cell == flat[k]) continue;
        const double distance = length(plot_.patch.placeOf(cell) - plot_.patch.placeOf(first));
        const bool wasHollow = plot_.land.height[cell] < height_[first] || distance < sinkCells;
        if (height_[cell] > highest || !wasHollow || !tree_.roles[cell].isHome) continue;
        flat.push_back(cell);
        outletOf_[cell] = outlet;
      }
    }
    for (const int cell : flat) {
      if (!isSafe(cell, outlet) && !(isSink && cell == first)) continue;
      hollow.cells.push_back(cell);
      hollow.depth = std::max(hollow.depth, fillAt(cell));
    }
    for (const int cell : hollow.cells) {
      forEachWithin(cell, 2 * shoreCells + 1, [&](int near) { isTaken_[near] = true; });
    }
    return hollow;
  }

  bool wasSeen(int cell) const { return outletOf_[cell] >= 0; }

 private:
  template <typename Visit>
  void forEachWithin(int cell, int cells, Visit visit) const {
    const Patch& patch = plot_.patch;
    patch.around(cell, cells).forEach([&](auto x, auto y, int) { visit(patch.cellAt(x, y)); });
  }

  bool drainsThrough(int node, int outlet) const {
    while (node > outlet) node = streams_[node].downstream;
    return node == outlet;
  }

  // Whether water on this cell would have no way out but the outlet.
  bool isSafe(int cell, int outlet) const {
    bool isSafe = !isTaken_[cell];
    const float level = streams_[outlet].height;
    forEachWithin(cell, shoreCells + 1, [&](int near) {
      const int node = nodeOf_[near];
      const bool isOtherStream =
          node >= 0 && outletOf_[near] != outlet && isSafe && !drainsThrough(node, outlet);
      if (!tree_.roles[near].isHome || height_[near] < level - 0.5F || isOtherStream)
        isSafe = false;
    });
    return isSafe;
  }

  const ErosionPlot& plot_;
  const FlowTree& tree_;
  const Sheet& height_;
  std::span<const StreamNode> streams_;
  std::vector<int> nodeOf_;
  std::vector<bool> isTaken_;
  std::vector<int> outletOf_;
};

}  // namespace

std::vector<Hollow> hollowsOf(const ErosionPlot& plot, const FlowTree& tree, const Graded& graded,
                              std::span<const StreamNode> streams, float seaLevel) {
  HollowFinder finder(plot, tree, graded, streams);
  std::vector<Hollow> hollows;
  for (int node = 0; node < std::ssize(streams); ++node) {
    const bool isSink =
        streams[node].downstream < 0 && plot.land.height[streams[node].cell] > seaLevel;
    if (isSink) hollows.push_back(finder.upstreamOf(node));
  }
  // Going upstream, a hollow starts where the ground has been raised, and was not just below.
  for (int node = 0; node < std::ssize(streams); ++node) {
    const StreamNode& here = streams[node];
    if (here.downstream < 0 || here.height < seaLevel + 1 || finder.wasSeen(here.cell)) continue;
    if (finder.fillAt(here.cell) <= 0 || finder.fillAt(streams[here.downstream].cell) > 0) continue;
    Hollow hollow = finder.upstreamOf(node);
    if (!hollow.cells.empty()) hollows.push_back(std::move(hollow));
  }
  return hollows;
}

}  // namespace skerry
