#include "engine/layers/watersheds/levels.h"

#include <algorithm>

#include "engine/core/hash.h"
#include "engine/core/work.h"
#include "engine/graph/window_lattice.h"
#include "engine/layers/watersheds/window_solve.h"

namespace skerry {
namespace {

Wear wearOfBasins(const Landscape& landscape, const Patch& patch, const CpuBackend& cpu) {
  Wear wear(patch);
  Sheet total(patch.size());
  for (const auto& basin : basinsUnder(landscape, patch, patch.level, cpu)) {
    wear.add(basin->wear, [&](std::int64_t x, std::int64_t y) {
      const float weight = basin->weights[basin->wear.patch.cellAt(x, y)];
      total[patch.cellAt(x, y)] += weight;
      return weight;
    });
  }
  for (Sheet* sheet : {&wear.height, &wear.flow, &wear.sediment}) {
    for (int cell = 0; cell < patch.size(); ++cell) (*sheet)[cell] /= total[cell];
  }
  return wear;
}

constexpr int windowShift = 8;
constexpr int windowCore = 1 << windowShift;
constexpr int windowFade = 8;
constexpr int windowMargin = 28;

struct SolvedWindow : Bake {
  explicit SolvedWindow(Wear worn) : wear(std::move(worn)) {}
  std::size_t bytes() const override { return sizeof *this + wear.bytes(); }
  Wear wear;
};

// On drawn land, a window outlasts the edits that reach none of the basins under it.
std::uint64_t hashUnderWindow(const Landscape& landscape, const Patch& core,
                              const CpuBackend& cpu) {
  if (!landscape.land->variesByPlace()) return landscape.hash();
  Patch needed = core.grown(windowMargin);
  while (needed.level - 1 > landscape.lattice.networkLevel())
    needed = needed.coarsened(needed.level - 1).grown(windowFade + windowCore + windowMargin);
  needed = needed.coarsened(needed.level - 1).coarsened(0);
  Hash hash;
  hash.add(landscape.hashWithin(needed));
  for (const BasinId basin : basinsOf(landscape, needed, cpu))
    hash.add(basinHash(landscape, *territoryOf(landscape, basin, cpu)));
  return hash.value();
}

Wear wearOfWindows(const Landscape& landscape, const Patch& patch, const CpuBackend& cpu) {
  // One window is centred on the origin.
  const auto windowAt = [](std::int64_t node) { return (node + windowCore / 2) >> windowShift; };
  const Patch reach = patch.grown(windowFade);
  std::vector<Patch> cores;
  for (auto row = windowAt(reach.row); row <= windowAt(reach.row + reach.height - 2); ++row) {
    for (auto column = windowAt(reach.column); column <= windowAt(reach.column + reach.width - 2);
         ++column) {
      cores.push_back({patch.level, column * windowCore - windowCore / 2,
                       row * windowCore - windowCore / 2, windowCore + 1, windowCore + 1});
    }
  }
  std::vector<std::shared_ptr<const SolvedWindow>> windows(cores.size());
  spreadWork(cores.size(), 1, [&](std::size_t index, std::size_t) {
    const Patch& core = cores[index];
    const BakeOrder order{hashOf(std::string_view("window"), hashUnderWindow(landscape, core, cpu),
                                 core.level, core.column, core.row),
                          landscape.lattice.boxOf(core.grown(windowCore)),
                          solveSeconds(landscape, core.grown(windowMargin).size())};
    windows[index] = cpu.bakes().get<SolvedWindow>(order, [&] {
      const Patch whole = core.grown(windowMargin);
      const Wear coarse = wearOf(landscape, whole.coarsened(whole.level - 1), cpu);
      return SolvedWindow(
          solveWindow(landscape, whole, core.grown(windowFade - 1), coarse,
                      basinsUnder(landscape, whole, landscape.lattice.networkLevel(), cpu), cpu));
    });
  });

  Wear wear(patch);
  for (std::size_t k = 0; k < cores.size(); ++k) {
    const auto along = [](std::int64_t offset) {
      const auto inside = static_cast<float>(std::min(offset, windowCore - offset) + windowFade);
      const float share = std::min(inside / (2 * windowFade), 1.0F);
      return share * share * (3 - 2 * share);
    };
    wear.add(windows[k]->wear, [&](std::int64_t x, std::int64_t y) {
      return along(x - cores[k].column) * along(y - cores[k].row);
    });
  }
  return wear;
}

}  // namespace

std::vector<std::shared_ptr<const SolvedBasin>> basinsUnder(const Landscape& landscape,
                                                            const Patch& patch, int level,
                                                            const CpuBackend& cpu) {
  const std::vector<BasinId> ids = basinsOf(landscape, patch.coarsened(0), cpu);
  std::vector<std::shared_ptr<const SolvedBasin>> basins(ids.size());
  spreadWork(ids.size(), 1, [&](std::size_t index, std::size_t) {
    basins[index] = solvedBasin(landscape, ids[index], level, cpu);
  });
  return basins;
}

double secondsToWear(const Landscape& landscape, Vec2 spanMetres, double stepMetres) {
  const LevelLattice& lattice = landscape.lattice;
  // Each level is needed a little further out than the one below it.
  double overhang = 0;
  const auto secondsFor = [&](double coreMetres, double cells) {
    overhang += coreMetres / 4;
    return WindowLattice(coreMetres, overhang, 0)
        .expectedUnder(spanMetres, stepMetres,
                       [&](const Region&) { return solveSeconds(landscape, cells); });
  };
  double seconds = 0;
  for (int level = lattice.finestLevel(); level > lattice.networkLevel(); --level) {
    constexpr double side = windowCore + 2 * windowMargin + 1;
    seconds += secondsFor(windowCore * lattice.cellMetres(level), side * side);
  }
  const double basinMetres = 2 * lattice.blockMetres();
  const double side = basinMetres / lattice.cellMetres(lattice.networkLevel());
  return seconds + secondsFor(basinMetres, side * side * 4 / 3);
}

Wear wearOf(const Landscape& landscape, const Patch& patch, const CpuBackend& cpu) {
  return patch.level <= landscape.lattice.networkLevel() ? wearOfBasins(landscape, patch, cpu)
                                                         : wearOfWindows(landscape, patch, cpu);
}

}  // namespace skerry
