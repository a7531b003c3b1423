#include "engine/layers/watersheds/land.h"

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "engine/graph/bake_plan.h"

namespace skerry {
namespace {

struct NodeAxes {
  NodeAxes(const LevelLattice& lattice, const Patch& patch) : x(patch.width), y(patch.height) {
    for (int i = 0; i < patch.width; ++i) x[i] = lattice.coordinate(patch.level, patch.column + i);
    for (int j = 0; j < patch.height; ++j) y[j] = lattice.coordinate(patch.level, patch.row + j);
  }
  Samples grid() const { return Samples::grid(x, y); }

  std::vector<Coordinate> x;
  std::vector<Coordinate> y;
};

}  // namespace

std::uint64_t Landscape::hash() const {
  return hashOf(lattice.hash(), land->hash(), seaLevel, age, slopeMetres, floorWidth);
}

std::uint64_t Landscape::hashWithin(const Patch& patch) const {
  return hashOf(lattice.hash(), land->hashWithin(lattice.boxOf(patch.grown(1))), seaLevel, age,
                slopeMetres, floorWidth);
}

Sheet Landscape::heightsOf(const Patch& patch, const CpuBackend& cpu) const {
  return cpu.sample(*height, NodeAxes(lattice, patch).grid(),
                    patch.level < 0 ? lattice.cellMetres(patch.level) : 0);
}

Land Landscape::landOf(const Patch& patch, const CpuBackend& cpu) const {
  const Sheet blank(patch.size());
  Land result{blank, blank, blank, blank, blank};
  const std::array<float*, Land::fieldCount> planes{result.height.data(), result.exposure.data(),
                                                    result.hardness.data(), result.rain.data(),
                                                    result.district.data()};
  cpu.run(*land, NodeAxes(lattice, patch).grid(), planes, 0);
  for (float& noise : result.district) noise = std::clamp(noise, -1.0F, 1.0F);
  for (float& share : result.exposure) share = std::clamp(share, 0.0F, 1.0F);
  for (float& share : result.hardness) share = std::clamp(share, 0.0F, 1.0F);
  for (float& rain : result.rain) rain = std::clamp(rain, 0.01F, 100.0F);
  return result;
}

double solveSeconds(const Landscape& landscape, double cells) {
  const double step = landscape.lattice.cellMetres(landscape.lattice.networkLevel());
  return cells * (4e-7 + expectedSampleSeconds(*landscape.land, step));
}

void checkQuickToBake(const LevelLattice& lattice, const Program& ground, const Program* spared) {
  const auto secondsFor = [&](const Program& program) {
    const double across = 4 * lattice.blockMetres();
    const double step = lattice.cellMetres(lattice.networkLevel());
    // The basins around it, and the coarser levels, read the land as well.
    const double samples = 8 * across * across / (step * step);
    return expectedBakeSeconds(program, {across, across}, step) +
           samples * expectedSampleSeconds(program, step);
  };
  constexpr double mostSeconds = 15;
  if (secondsFor(ground) - (spared != nullptr ? secondsFor(*spared) : 0) <= mostSeconds) return;
  throw InputError(
      "the layers above would take too long to bake under one basin; use only one watersheds "
      "layer, move fine detail and small islands after the rivers, or lower \"basin_size\"");
}

}  // namespace skerry
