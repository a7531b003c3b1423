#include "engine/layers/watersheds/window_solve.h"

#include <algorithm>

namespace skerry {
namespace {

// Makes outlets of the cells that a basin's streams pass through.
void fixStreams(const SolvedBasin& basin, const Patch& patch, ErosionPlot& plot,
                std::vector<CellRole>& roles, Sheet& flow) {
  const Patch& own = basin.wear.patch;
  const int shift = patch.level - own.level;
  const auto scale = static_cast<double>(1 << shift);
  const Vec2 corner{static_cast<double>((own.column << shift) - patch.column),
                    static_cast<double>((own.row << shift) - patch.row)};
  const Box near = grown({{0, 0}, {patch.width - 1.0, patch.height - 1.0}}, 3 * scale);
  for (const StreamNode& from : basin.streams) {
    const Vec2 start = corner + from.place * scale;
    if (from.downstream < 0 || !overlaps(near, {start, start})) continue;
    const StreamNode& to = basin.streams[from.downstream];
    const Vec2 along = (to.place - from.place) * scale;
    const int steps = static_cast<int>(length(along) * 1.5) + 1;
    for (int k = 0; k <= steps; ++k) {
      const float share = static_cast<float>(k) / static_cast<float>(steps);
      const Vec2 place = start + along * share;
      const std::int64_t x = patch.column + std::llround(std::floor(place.x + 0.5));
      const std::int64_t y = patch.row + std::llround(std::floor(place.y + 0.5));
      if (!patch.holds(x, y)) continue;
      const int cell = patch.cellAt(x, y);
      const float height = from.height + (to.height - from.height) * share;
      if (roles[cell].isOutlet && plot.target[cell] <= height) continue;
      roles[cell].isOutlet = true;
      plot.target[cell] = height;
      flow[cell] = std::max(flow[cell], from.flow);
    }
  }
}

}  // namespace

Wear solveWindow(const Landscape& landscape, const Patch& whole, const Patch& kept,
                 const Wear& coarse, std::span<const std::shared_ptr<const SolvedBasin>> basins,
                 const CpuBackend& cpu) {
  ErosionPlot plot(landscape, whole, &coarse, cpu);
  std::vector<CellRole> roles(whole.size());
  const Patch inside = whole.grown(-1);
  whole.forEach([&](std::int64_t x, std::int64_t y, int cell) {
    roles[cell] = {.isUsed = true,
                   .isOutlet = !inside.holds(x, y) || plot.land.height[cell] <= landscape.seaLevel};
  });
  Sheet streamFlow(whole.size());
  for (const auto& basin : basins) fixStreams(*basin, whole, plot, roles, streamFlow);

  FlowTree tree(whole, std::move(roles), plot.chance);
  tree.flood(plot.routingGround(landscape.age));
  Graded graded = grade(plot, tree, landscape);
  for (int cell = 0; cell < whole.size(); ++cell) {
    graded.flow[cell] = std::max(graded.flow[cell], streamFlow[cell]);
  }
  return graded.wearOf(plot, kept);
}

}  // namespace skerry
