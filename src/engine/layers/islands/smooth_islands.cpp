// Islands as a smooth field: the cells are drawn into a grid, which a spline then samples.

#include <algorithm>

#include "engine/geometry/point_grid.h"
#include "engine/layers/islands/island_frame.h"
#include "engine/layers/islands/island_set.h"
#include "kernels/island_spline.h"

namespace skerry {
namespace {

namespace spline = kernels::island_spline;

enum SplinePlane { HeightPlane, LakePlane };

// Grid cells across one Voronoi cell.
constexpr double gridRefinement = 2;
// In Voronoi cells: enough to hide their corners.
constexpr double cellBlur = 0.7;

struct SplineBake : Bake {
  SplineBake(const SquareGrid<float>& heights, const SquareGrid<float>& lakes)
      : side(heights.side) {
    for (const SquareGrid<float>* plane : {&heights, &lakes}) {
      for (int j = -spline::border; j < side + spline::border; ++j) {
        for (int i = -spline::border; i < side + spline::border; ++i) {
          const int cell = std::clamp(j, 0, side - 1) * side + std::clamp(i, 0, side - 1);
          table.push_back(realWord((*plane)[cell]));
        }
      }
    }
    table.shrink_to_fit();
  }
  std::size_t bytes() const override { return sizeof *this + table.size() * 4; }

  int side;
  Words table;
};

// Gives each land cell the kind of the water that is the fewest cells away.
std::vector<CellKind> nearestWaterKinds(const IslandCells& cells) {
  std::vector<CellKind> kinds = cells.kinds;
  for (bool spreading = true; spreading;) {
    spreading = false;
    const std::vector<CellKind> before = kinds;
    for (const VoronoiEdge& edge : cells.graph.edges) {
      const auto [left, right] = edge.cells;
      if (right < 0 || (before[left] == CellKind::Land) == (before[right] == CellKind::Land))
        continue;
      kinds[left] = kinds[right] = std::max(before[left], before[right]);
      spreading = true;
    }
  }
  return kinds;
}

SplineBake bakeFromCells(const IslandSet& set, const Island& island, const CpuBackend& cpu) {
  const IslandShape shape(island, set.shape);
  const auto cells = set.cellsOf(island, cpu);
  const double cellsAcross = std::sqrt(static_cast<double>(cells->sites.size()));
  const int side = std::max(static_cast<int>(cellsAcross * gridRefinement), 96);

  const PointGrid sites(cells->sites, shape.side());
  const std::vector<CellKind> waters = nearestWaterKinds(*cells);
  SquareGrid<float> elevations(side);
  SquareGrid<float> lakes(side);
  const std::vector<Vec2> places = gridPlaces(side, shape);
  for (int i = 0; i < elevations.size(); ++i) {
    const int cell = sites.nearest(places[i]);
    elevations[i] = cells->elevations[cell];
    lakes[i] = waters[cell] == CellKind::Lake ? 1 : 0;
  }
  const double grain = cellBlur * shape.side() / cellsAcross;
  return {smoothRelief(elevations, grain, shape, set.relief, set.shape.coastLevel), lakes};
}

// For an island that is small on screen: the formula, sampled with no cells in between.
SplineBake bakeRoughly(const IslandSet& set, const Island& island, int side,
                       const CpuBackend& cpu) {
  const IslandShape shape(island, set.shape);
  SquareGrid<float> elevations(side);
  elevations.cells = shape.elevations(gridPlaces(side, shape), cpu);
  // About the blur that cells and their averaging would have brought.
  const double grain = shape.side() / std::sqrt(set.cells.count * island.scale);
  return {smoothRelief(elevations, grain, shape, set.relief, set.shape.coastLevel),
          SquareGrid<float>(side)};
}

// 0 for the exact bake.
int roughSide(const Island& island, double detailMetres) {
  const auto narrowerThan = [&](double pixels) {
    return 2 * island.radius < pixels * detailMetres;
  };
  if (!narrowerThan(bakedIslandPixels)) return 0;
  if (narrowerThan(16)) return 16;
  return narrowerThan(56) ? 32 : 72;
}

Field splineField(const IslandSet& set, SplinePlane plane, double outside) {
  const std::uint64_t setHash = hashOf(std::string_view("spline"), set.hash());
  const auto makePass = [=](const Island& island, double detailMetres, const CpuBackend& cpu) {
    const int side = roughSide(island, detailMetres);
    const auto bake = cpu.bakes().get<SplineBake>(hashOf(setHash, islandHash(island), side), [&] {
      return side == 0 ? bakeFromCells(set, island, cpu) : bakeRoughly(set, island, side, cpu);
    });
    const spline::Args args{islandFrame<spline::IslandFrame>(island, bake->side),
                            static_cast<std::uint32_t>(plane * bake->table.size() / 2)};
    return Pass{packArgs(args), {bake, &bake->table}};
  };
  return makeField({.kernel = &spline::kernel,
                    .inputs = {constantField(outside)},
                    .passes = std::make_shared<IslandPasses>(
                        set.layout, hashOf(setHash, static_cast<int>(plane)), makePass),
                    .wrap = set.layout.wrap});
}

}  // namespace

Field IslandSet::smoothHeight() const {
  return splineField(*this, HeightPlane, -relief.seaDepthMetres);
}

Field IslandSet::smoothLakes() const {
  return splineField(*this, LakePlane, 0);
}

}  // namespace skerry
