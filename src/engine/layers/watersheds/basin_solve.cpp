#include "engine/layers/watersheds/basin_solve.h"

#include <algorithm>

#include "engine/core/hash.h"

namespace skerry {
namespace {

// A piece of territory that is cut off from the rest gets a sink if it has this many cells of the
// top level. Smaller ones drain to the neighbours.
constexpr std::size_t leastCellsForSink = 40;
// In cells of the top level.
constexpr float trunkCells = 6;

// A node between those of the level above goes with one of them by chance, which all basins agree
// on. So borders grow more ragged, and what was joined stays joined.
std::vector<bool> homeOf(const ErosionPlot& plot, const Patch& above,
                         const std::vector<bool>& isHomeAbove) {
  std::vector<bool> isHome(plot.patch.size());
  plot.patch.forEach([&](std::int64_t x, std::int64_t y, int cell) {
    const std::uint64_t bits = scramble(plot.chance[cell]);
    const auto east = static_cast<std::int64_t>(bits & 1U);
    const auto north = static_cast<std::int64_t>(bits >> 1 & 1U);
    isHome[cell] = isHomeAbove[above.cellAt((x + east) >> 1, (y + north) >> 1)];
  });
  return isHome;
}

// 1 at home, falling to 0 where the basin's solution ends.
Sheet nearnessOf(const std::vector<bool>& isHome, const Patch& patch) {
  Sheet nearness(isHome.begin(), isHome.end());
  const float reachCells = 0.75F * static_cast<float>(1 << patch.level);
  spreadSideways(nearness, patch, 1 / reachCells);
  return nearness;
}

// Only the basins that own a corner of a cell of level 0 are asked for the nodes in it.
Sheet weightsOf(Sheet nearness, const Patch& patch, const Territory& territory) {
  const Sheet owned(territory.isOwn.begin(), territory.isOwn.end());
  const float scale = 1 / static_cast<float>(1 << patch.level);
  for (int cell = 0; cell < patch.size(); ++cell) {
    if (nearness[cell] == 0) continue;
    const Vec2 place = patch.placeOf(cell) * scale;
    const float share =
        PatchPlace(territory.patch, static_cast<float>(place.x), static_cast<float>(place.y))
            .valueIn(owned);
    const float fade = std::max(2 * nearness[cell] - 1, 0.0F);
    nearness[cell] = fade * fade * std::min(4 * share, 1.0F);
  }
  return nearness;
}

// The territory, and the ground just outside it, over which water may leave.
std::vector<CellRole> rolesIn(const ErosionPlot& plot, const std::vector<bool>& isHome,
                              const Sheet& nearness, float seaLevel) {
  const Patch& patch = plot.patch;
  std::vector<CellRole> roles(patch.size());
  patch.grown(-1).forEach([&](std::int64_t x, std::int64_t y, int) {
    const int cell = patch.cellAt(x, y);
    if (nearness[cell] == 0) return;
    roles[cell] = {
        .isUsed = true, .isOutlet = plot.land.height[cell] <= seaLevel, .isHome = isHome[cell]};
  });
  const std::array steps = patch.steps();
  std::vector<int> rim;
  for (int cell = 0; cell < patch.size(); ++cell) {
    if (!roles[cell].isUsed || nearness[cell] == 1) continue;
    for (const int step : steps) {
      if (!roles[cell + step].isUsed) rim.push_back(cell + step);
    }
  }
  for (const int cell : rim) roles[cell] = {.isUsed = true, .isOutlet = true};
  return roles;
}

// Water may not leave from cells that have the territory all around them.
void bindInterior(std::vector<CellRole>& roles, const Patch& patch) {
  for (int cell = 0; cell < patch.size(); ++cell) {
    const auto isHome = [&](int step) { return roles[cell + step].isHome; };
    roles[cell].isBound = roles[cell].isHome && std::ranges::all_of(patch.steps(), isHome);
  }
}

// Gives each piece of the territory that has no sea an outlet, at its lowest cell.
std::vector<int> placeSinks(std::vector<CellRole>& roles, const Patch& patch, Sheet& ground) {
  std::vector<int> sinks;
  std::vector<bool> isSeen(patch.size());
  const std::array steps = patch.steps();
  for (int first = 0; first < patch.size(); ++first) {
    if (!roles[first].isHome || isSeen[first]) continue;
    std::vector<int> piece{first};
    isSeen[first] = true;
    for (std::size_t k = 0; k < piece.size(); ++k) {
      for (const int step : std::span(steps).first(4)) {
        const int cell = piece[k] + step;
        if (!roles[cell].isHome || isSeen[cell]) continue;
        isSeen[cell] = true;
        piece.push_back(cell);
      }
    }
    if (std::ranges::any_of(piece, [&](int cell) { return roles[cell].isOutlet; })) continue;
    if (piece.size() < leastCellsForSink) {
      for (const int cell : piece) roles[cell].isBound = false;
      continue;
    }
    // Away from the neighbours, so that its lake has room.
    sinks.push_back(std::ranges::min(
        piece, {}, [&](int cell) { return std::pair(!roles[cell].isBound, ground[cell]); }));
    roles[sinks.back()].isOutlet = true;
    // The hollow has silted up.
    const auto shore = piece.begin() + std::ssize(piece) / 70;
    std::ranges::nth_element(piece, shore, {}, [&](int cell) { return ground[cell]; });
    ground[sinks.back()] = ground[*shore];
  }
  return sinks;
}

// Near the border, small streams may leave the basin. The large ones may not.
void bindTrunks(FlowTree& tree, const Sheet& ground) {
  const std::vector<CellRole> roles = tree.roles;
  for (CellRole& role : tree.roles) role.isBound = role.isHome;
  tree.flood(ground);
  const Sheet cells = tree.accumulated(Sheet(ground.size(), 1));
  tree.roles = roles;
  for (std::size_t k = tree.order.size(); k-- > 0;) {
    const int cell = tree.order[k];
    if (tree.staysHome[cell] == 0) continue;
    if (cells[cell] >= trunkCells) tree.roles[cell].isBound = true;
    if (tree.roles[cell].isBound) tree.roles[tree.receivers[cell]].isBound = true;
  }
}

std::vector<int> inheritOutlets(std::vector<CellRole>& roles, const Patch& patch,
                                const SolvedBasin& coarse, ErosionPlot& plot) {
  const Patch& above = coarse.wear.patch;
  patch.forEach([&](std::int64_t x, std::int64_t y, int cell) {
    if (!roles[cell].isHome) return;
    const auto isBound = [&](int east, int north) {
      return coarse.isBound[above.cellAt((x + east) >> 1, (y + north) >> 1)];
    };
    // A node between two is joined to both. One among four may be cut off from some.
    roles[cell].isBound = (x & y & 1) == 0
                              ? isBound(0, 0) || isBound(1, 1)
                              : isBound(0, 0) && isBound(1, 1) && isBound(0, 1) && isBound(1, 0);
  });
  std::vector<int> sinks;
  for (const int sink : coarse.sinks) {
    sinks.push_back(patch.cellAt(2 * (above.column + sink % above.width),
                                 2 * (above.row + sink / above.width)));
    plot.target[sinks.back()] = coarse.wear.height[sink];
    roles[sinks.back()].isOutlet = true;
  }
  return sinks;
}

std::vector<bool> boundWays(const FlowTree& tree) {
  std::vector<bool> isBound(tree.patch.size());
  for (std::size_t k = tree.order.size(); k-- > 0;) {
    const int cell = tree.order[k];
    if (tree.staysHome[cell] == 0 || !(isBound[cell] || tree.roles[cell].isBound)) continue;
    isBound[cell] = isBound[tree.receivers[cell]] = true;
  }
  // So that land which the next level finds in the sea is bound too.
  for (int cell = 0; cell < tree.patch.size(); ++cell) {
    if (tree.roles[cell].isOutlet && tree.roles[cell].isBound) isBound[cell] = true;
  }
  return isBound;
}

Patch patchOver(const Territory& territory, int level) {
  const Patch& nodes = territory.patch;
  return {level, nodes.column << level, nodes.row << level, ((nodes.width - 1) << level) + 1,
          ((nodes.height - 1) << level) + 1};
}

SolvedBasin solveBasin(const Landscape& landscape, BasinId basin, int level,
                       const CpuBackend& cpu) {
  const auto territory = territoryOf(landscape, basin, cpu);
  const auto coarse = level > 1 ? solvedBasin(landscape, basin, level - 1, cpu) : nullptr;
  const Patch patch = patchOver(*territory, level);
  ErosionPlot plot(landscape, patch, coarse ? &coarse->wear : nullptr, cpu);
  const Sheet ground = plot.routingGround(landscape.age);

  std::vector<bool> isHome = coarse ? homeOf(plot, coarse->wear.patch, coarse->isHome)
                                    : homeOf(plot, territory->patch, territory->isOwn);
  Sheet nearness = nearnessOf(isHome, patch);
  FlowTree tree(patch, rolesIn(plot, isHome, nearness, landscape.seaLevel), plot.chance);
  if (!coarse) bindInterior(tree.roles, patch);
  const std::vector<int> sinks = coarse ? inheritOutlets(tree.roles, patch, *coarse, plot)
                                        : placeSinks(tree.roles, patch, plot.target);
  if (!coarse) bindTrunks(tree, ground);
  tree.flood(ground);
  const Graded graded = grade(plot, tree, landscape);

  SolvedBasin solved(graded.wearOf(plot, patch));
  solved.weights = weightsOf(std::move(nearness), patch, *territory);
  solved.isHome = std::move(isHome);
  solved.sinks = sinks;
  solved.streams = streamsOf(tree, graded);
  solved.outlets = outletNumbers(tree);
  if (level < landscape.lattice.networkLevel()) {
    solved.isBound = boundWays(tree);
  } else {
    solved.hollows = hollowsOf(plot, tree, graded, solved.streams, landscape.seaLevel);
  }
  return solved;
}

}  // namespace

std::uint64_t basinHash(const Landscape& landscape, const Territory& territory) {
  return hashOf(std::string_view("basin"), landscape.hashWithin(territory.patch), territory.hash);
}

std::shared_ptr<const SolvedBasin> solvedBasin(const Landscape& landscape, BasinId basin, int level,
                                               const CpuBackend& cpu) {
  const LevelLattice& lattice = landscape.lattice;
  const auto territory = territoryOf(landscape, basin, cpu);
  const Patch patch = patchOver(*territory, level);
  const BakeOrder order{
      hashOf(basinHash(landscape, *territory), level, level == lattice.networkLevel()),
      grown(lattice.boxOf(patch), lattice.blockMetres()),
      solveSeconds(landscape,
                   static_cast<double>(std::ranges::count(territory->isOwn, true) << 2 * level))};
  return cpu.bakes().get<SolvedBasin>(order, [&] {
    SolvedBasin solved = solveBasin(landscape, basin, level, cpu);
    solved.key = order.key;
    return solved;
  });
}

}  // namespace skerry
