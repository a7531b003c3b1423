#include "engine/layers/watersheds/uplift.h"

#include <algorithm>

namespace skerry {
namespace {

float highestAround(const Sheet& ground, const Patch& patch, int cell, int cells) {
  float highest = ground[cell];
  patch.around(cell, cells).forEach([&](std::int64_t x, std::int64_t y, int) {
    highest = std::max(highest, ground[patch.cellAt(x, y)]);
  });
  return highest;
}

// A gentle cone under each summit, which tilts the valleys there but does not fill them.
Sheet upliftOf(const ErosionPlot& plot, const Sheet& worn, float slopeMetres) {
  const Patch& patch = plot.patch;
  const Sheet& input = plot.land.height;
  const int summitCells = std::clamp(static_cast<int>(1.2F * slopeMetres / plot.cellMetres), 1, 32);
  const Sheet nearby = dilated(input, patch);
  Sheet uplift(patch.size());
  patch.grown(-2).forEach([&](std::int64_t x, std::int64_t y, int) {
    const int cell = patch.cellAt(x, y);
    const float summit = input[cell];
    if (summit < nearby[cell] || summit <= worn[cell]) return;
    if (summit < highestAround(input, patch, cell, summitCells)) return;
    uplift[cell] = std::max(summit - highestAround(worn, patch, cell, (summitCells + 1) / 2), 0.0F);
  });
  constexpr float tilt = 0.2F;
  spreadSideways(uplift, patch, tilt * plot.cellMetres);
  return uplift;
}

}  // namespace

void restoreSummits(const ErosionPlot& plot, const FlowTree& tree, const Landscape& landscape,
                    Graded& graded) {
  Sheet& height = graded.height;
  Sheet uplift = upliftOf(plot, height, landscape.slopeMetres);
  const float riverFlow = 3 * landscape.slopeFlow();
  for (std::size_t cell = 0; cell < height.size(); ++cell) {
    const float room = std::max(plot.land.height[cell] - height[cell], 0.0F);
    // Rivers cut down as fast as the land rises.
    const float share = (1 - graded.sediment[cell]) / (1 + graded.flow[cell] / riverFlow);
    uplift[cell] = std::min(uplift[cell], room) * share * plot.land.exposure[cell];
  }
  // No stream loses more than half of its fall.
  for (std::size_t k = tree.order.size(); k-- > 0;) {
    const int cell = tree.order[k];
    const int receiver = tree.receivers[cell];
    uplift[receiver] =
        std::min(uplift[receiver], uplift[cell] + (height[cell] - height[receiver]) / 2);
  }
  for (const int cell : tree.order) {
    height[cell] = justAbove(height[cell] + uplift[cell], height[tree.receivers[cell]]);
  }
}

}  // namespace skerry
