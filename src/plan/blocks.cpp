#include "plan/blocks.h"

namespace skerry {
namespace {

std::vector<Coordinate> shiftedBy(std::span<const Coordinate> coordinates, Coordinate shift) {
  std::vector<Coordinate> result(coordinates.begin(), coordinates.end());
  for (Coordinate& coordinate : result) coordinate += shift;
  return result;
}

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

void forEachPassWindow(const Node& node, const Samples& block, double detailMetres,
                       const CpuBackend& cpu,
                       const std::function<void(const Pass&, const SampleWindow&)>& run) {
  const std::vector<Coordinate> x = shiftedBy(block.x, node.shift.x);
  const std::vector<Coordinate> y = shiftedBy(block.y, node.shift.y);
  node.passes->forEachPass({x, y, block.isGrid}, detailMetres, cpu, [&](const Pass& pass) {
    SampleWindow window{0, static_cast<int>(block.width()), 0, static_cast<int>(block.height())};
    if (pass.reach) {
      const auto [low, high] = *pass.reach;
      trimTo(x, low.x, high.x, window.firstColumn, window.endColumn);
      if (block.isGrid) trimTo(y, low.y, high.y, window.firstRow, window.endRow);
    }
    if (window.firstColumn < window.endColumn && window.firstRow < window.endRow) run(pass, window);
  });
}

}  // namespace skerry
