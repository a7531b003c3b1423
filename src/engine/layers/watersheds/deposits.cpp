#include "engine/layers/watersheds/deposits.h"

#include <algorithm>

namespace skerry {
namespace {

struct Fan {
  int apex = 0;
  float height = 0;
  float slope = 0;
  float radiusMetres = 0;
  float flow = 0;
};

// The cone's edge is at the stream's mouth, and its apex where its slope meets the stream's bed.
Fan fanOf(int mouth, const FlowTree& tree, const std::vector<int>& mainInflows, const Sheet& flow,
          const Sheet& height, float cellMetres) {
  // Small streams carry coarse loads, which lie steeply (Bull, 1964).
  const float slope = 0.085F / std::sqrt(std::sqrt(flow[mouth]));
  const int foot = tree.receivers[mouth];
  constexpr float widestMetres = 1200;
  Fan fan{.apex = foot, .slope = slope, .flow = flow[mouth]};
  for (int cell = mouth; cell >= 0 && flow[cell] > fan.flow / 2; cell = mainInflows[cell]) {
    const auto radius =
        static_cast<float>(length(tree.patch.placeOf(cell) - tree.patch.placeOf(foot))) *
        cellMetres;
    if (radius > widestMetres) break;
    if (height[cell] > height[foot] + slope * radius) {
      fan.apex = tree.receivers[cell];
      fan.radiusMetres = radius - cellMetres;
      fan.height = height[foot] + slope * fan.radiusMetres;
      break;
    }
  }
  return fan;
}

}  // namespace

void buildFans(const FlowTree& tree, const Sheet& flow, const Sheet& floors, float cellMetres,
               Sheet& height, Sheet& sediment) {
  constexpr float leastFlow = 0.15F;
  constexpr float leastFlowRatio = 5;
  const Patch& patch = tree.patch;
  const std::vector<int> mainInflows = tree.mainInflows(flow);
  std::vector<Fan> fans;
  for (const int cell : tree.order) {
    const int river = tree.receivers[cell];
    if (flow[cell] < leastFlow || flow[river] < leastFlowRatio * flow[cell] ||
        floors[river] < cellMetres)
      continue;
    const Fan fan = fanOf(cell, tree, mainInflows, flow, height, cellMetres);
    if (fan.radiusMetres > cellMetres) fans.push_back(fan);
  }
  for (const Fan& fan : fans) {
    const Vec2 apex = patch.placeOf(fan.apex);
    patch.around(fan.apex, static_cast<int>(1.3F * fan.radiusMetres / cellMetres) + 1)
        .forEach([&](std::int64_t x, std::int64_t y, int) {
          const int cell = patch.cellAt(x, y);
          const auto distance = static_cast<float>(length(patch.placeOf(cell) - apex)) * cellMetres;
          const float cone = fan.height - fan.slope * distance;
          const bool isFree = tree.receivers[cell] != cell && flow[cell] < 2 * fan.flow;
          if (!isFree || cone <= height[cell] || distance > 1.3F * fan.radiusMetres ||
              floors[cell] <= 0)
            return;
          height[cell] = cone;
          sediment[cell] = 1;
        });
  }
}

}  // namespace skerry
