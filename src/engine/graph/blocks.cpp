#include "engine/graph/blocks.h"

namespace skerry {
namespace {

// Drops coordinates outside [low, high] from both ends of the index range.
void trimTo(std::span<const Coordinate> coordinates, double low, double high, int& first,
            int& end) {
  const auto outside = [&](int index) {
    return toMetres(coordinates[index]) < low || toMetres(coordinates[index]) > high;
  };
  while (first < end && outside(first)) ++first;
  while (first < end && outside(end - 1)) --end;
}

}  // namespace

NodeSamples::NodeSamples(const Node& node, const Samples& block)
    : x_(block.x.begin(), block.x.end()),
      y_(block.y.begin(), block.y.end()),
      isGrid_(block.isGrid) {
  for (Coordinate& x : x_) x = node.wrap.nearestCopy(x + node.shift.x, node.wrap.center.x);
  for (Coordinate& y : y_) y = node.wrap.nearestCopy(y + node.shift.y, node.wrap.center.y);
}

void forEachPassWindow(const Node& node, const Samples& block, double detailMetres,
                       const CpuBackend& cpu,
                       const std::function<void(const Pass&, const SampleWindow&)>& run) {
  const NodeSamples own(node, block);
  const Samples samples = own.samples();
  node.passes->forEachPass(samples, detailMetres, cpu, [&](const Pass& pass) {
    SampleWindow window{0, static_cast<int>(block.width()), 0, static_cast<int>(block.height())};
    if (pass.reach) {
      const auto [low, high] = *pass.reach;
      trimTo(samples.x, low.x, high.x, window.firstColumn, window.endColumn);
      if (block.isGrid) trimTo(samples.y, low.y, high.y, window.firstRow, window.endRow);
    }
    if (window.firstColumn < window.endColumn && window.firstRow < window.endRow) run(pass, window);
  });
}

}  // namespace skerry
