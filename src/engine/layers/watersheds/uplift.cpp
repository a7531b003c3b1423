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

}  // namespace

Sheet upliftOf(const Plot& plot, const Sheet& worn, float slopeMetres) {
  const Patch& patch = plot.patch;
  const Sheet& input = plot.land.height;
  const int summitCells = std::clamp(static_cast<int>(TUNEW(SR,1.2) * slopeMetres / plot.cellMetres), 1, 32);
  const Sheet nearby = dilated(input, patch);
  Sheet uplift(patch.size());
  patch.grown(-2).forEach([&](std::int64_t x, std::int64_t y, int) {
    const int cell = patch.cellAt(x, y);
    const float summit = input[cell];
    if (summit < nearby[cell] || summit <= worn[cell]) return;
    if (summit < highestAround(input, patch, cell, summitCells)) return;
    uplift[cell] = std::max(summit - highestAround(worn, patch, cell, (summitCells + 1) / 2), 0.0F);
  });
  spreadSideways(uplift, patch, TUNEW(TILT,0.2) * plot.cellMetres);
  return uplift;
}

}  // namespace skerry
