#include "engine/layers/watersheds/plot.h"

#include <algorithm>

namespace skerry {
namespace {

// What the input has here that the level above could not see.
Sheet detailOf(const Sheet& input, const Patch& patch) {
  Sheet detail(patch.size());
  patch.forEach([&](std::int64_t x, std::int64_t y, int cell) {
    const std::ptrdiff_t across = x & 1;
    const std::ptrdiff_t up = (y & 1) * patch.width;
    const float south = input[cell - across - up] + input[cell + across - up];
    const float north = input[cell - across + up] + input[cell + across + up];
    detail[cell] = input[cell] - (south + north) / 4;
  });
  return detail;
}

}  // namespace

ErosionPlot::ErosionPlot(const Landscape& landscape, const Patch& nodes, const Wear* coarse,
                         const CpuBackend& cpu)
    : patch(nodes),
      cellMetres(static_cast<float>(landscape.lattice.cellMetres(nodes.level))),
      land(landscape.landOf(nodes, cpu)),
      chance(landscape.lattice.bitsOver(nodes)),
      target(land.height),
      skyline(dilated(land.height, nodes)),
      sediment(nodes.size()) {
  if (coarse != nullptr) inherit(*coarse, landscape);
  lie = slopesOf(target, patch, cellMetres);
  soften(lie, patch, 3);
  for (std::size_t cell = 0; cell < lie.size(); ++cell) {
    skyline[cell] = std::max(skyline[cell] + 0.3F * lie[cell] * cellMetres,
                             target[cell] + 0.02F * cellMetres * sediment[cell]);
  }
}

Sheet ErosionPlot::bumps(Bumps purpose) const {
  const int shift = 32 + 8 * static_cast<int>(purpose);
  Sheet values(chance.size());
  std::ranges::transform(chance, values.begin(), [&](std::uint64_t bits) {
    return (static_cast<float>(static_cast<int>(bits >> shift & 255U)) - 127.5F) / 128;
  });
  soften(values, patch, purpose == Bumps::Routing ? 2 : 4);
  return values;
}

Sheet ErosionPlot::routingGround(float age) const {
  // The top level lays out the main valleys. The rest only add to them.
  const float strength = (patch.level == 1 ? 7.0F : 1.0F) * age * cellMetres;
  constexpr float leastLie = 0.002F;
  Sheet ground = bumps(Bumps::Routing);
  for (std::size_t cell = 0; cell < ground.size(); ++cell) {
    const float exposure = land.exposure[cell];
    // Water goes round protected ground, if that is no great climb.
    const float barrier = cellMetres * (1 - exposure);
    ground[cell] =
        target[cell] + ground[cell] * strength * (lie[cell] + leastLie) * exposure + barrier;
  }
  return ground;
}

void ErosionPlot::inherit(const Wear& coarse, const Landscape& landscape) {
  const Sheet detail = detailOf(land.height, patch);
  Sheet roughness = detail;
  for (float& value : roughness) value = std::abs(value);
  soften(roughness, patch, 2);

  // The level above is read a little out of place, which bends the straight lines of its lattice.
  const Sheet bendEast = bumps(Bumps::BendEast);
  const Sheet bendNorth = bumps(Bumps::BendNorth);
  const float bend = 3.5F * landscape.age;
  const float smoothed = 0.5F * landscape.age * landscape.age;
  patch.forEach([&](std::int64_t x, std::int64_t y, int cell) {
    const PatchPlace above(
        coarse.patch, static_cast<float>(x - 2 * coarse.patch.column) / 2 + bendEast[cell] * bend,
        static_cast<float>(y - 2 * coarse.patch.row) / 2 + bendNorth[cell] * bend);
    const float heightAbove = above.valueIn(coarse.height);
    const float change = heightAbove - (land.height[cell] - detail[cell]);
    sediment[cell] = above.valueIn(coarse.sediment);

    // Where the new detail is as large as the change, the level above misjudged the land.
    const float doubt = 3 * roughness[cell];
    const float belief = std::max(change * change / (change * change + doubt * doubt + 1e-12F),
                                  sediment[cell] * sediment[cell]);
    const float lost = detail[cell] * std::max(sediment[cell], smoothed);
    target[cell] += (change - lost) * belief * land.exposure[cell];
    // A plain at sea level would flood at the least dent.
    if (land.height[cell] == landscape.seaLevel) target[cell] = landscape.seaLevel;
    const bool isSea = land.height[cell] <= landscape.seaLevel;
    target[cell] =
        std::min(target[cell], isSea ? land.height[cell] : std::max(skyline[cell], heightAbove));
  });
}

}  // namespace skerry
