// Islands as a smooth field: the cells are drawn into a grid, which a spline then samples.

#include <algorithm>

#include "engine/core/work.h"
#include "engine/geometry/point_grid.h"
#include "engine/graph/region_passes.h"
#include "engine/layers/islands/island_frame.h"
#include "engine/layers/islands/island_set.h"
#include "kernels/grid_spline.h"

namespace skerry {
namespace {

namespace spline = kernels::grid_spline;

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
    checkpoint();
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

SplineBake bakeFromCells(const IslandSet& set, const Region& island, const CpuBackend& cpu) {
  const IslandShape shape(island, set.shape);
  const auto cells = set.cellsOf(island, cpu);
  const double cellsAcross = std::sqrt(static_cast<double>(cells->sites.size()));
  const int side = std::max(static_cast<int>(cellsAcross * gridRefinement), 96);

  const PointGrid sites(cells->sites, shape.side());
  const std::vector<CellKind> waters = nearestWaterKinds(*cells);
  SquareGrid<float> elevations(side);
  SquareGrid<float> lakes(side);
  const std::vector<Vec2> places = gridPlaces(side, shape);
  const WorkStage stage(0.6);
  spreadWork(places.size(), 8192, [&](std::size_t first, std::size_t end) {
    for (std::size_t i = first; i < end; ++i) {
      const int cell = sites.nearest(places[i]);
      elevations.cells[i] = cells->elevations[cell];
      lakes.cells[i] = waters[cell] == CellKind::Lake ? 1 : 0;
    }
  });
  const double grain = cellBlur * shape.side() / cellsAcross;
  // The spline that samples the grid reaches two cells out.
  return {smoothRelief(elevations, grain, 1, shape, set.relief, set.shape.coastLevel), lakes};
}

// About undoes the blur of the spline, which on a coarse grid would wear much of the land away.
SquareGrid<float> sharpened(SquareGrid<float> heights) {
  const auto [lowest, highest] = std::ranges::minmax(heights.cells);
  const SquareGrid<float> soft = blurred(heights, 0.6);
  for (int cell = 0; cell < heights.size(); ++cell)
    heights[cell] =
        std::clamp(heights[cell] + 1.5F * (heights[cell] - soft[cell]), lowest, highest);
  return heights;
}

// For an island that is small on screen: the formula, sampled with no cells in between.
SplineBake bakeRoughly(const IslandSet& set, const Region& island, int side,
                       const CpuBackend& cpu) {
  const IslandShape shape(island, set.shape);
  SquareGrid<float> elevations(side);
  elevations.cells = shape.elevations(gridPlaces(side, shape), cpu);
  // About the blur that cells and their averaging would have brought.
  const double grain = shape.side() / std::sqrt(set.cells.count * island.scale);
  // A rim that was as many of these cells wide would drown much of the island.
  const double rimCells = side / 128.0;
  return {
      sharpened(smoothRelief(elevations, grain, rimCells, shape, set.relief, set.shape.coastLevel)),
      SquareGrid<float>(side)};
}

// A rough grade is the side of its grid.
class SplinePasses final : public RegionPasses {
 public:
  SplinePasses(const IslandSet& set, SplinePlane plane)
      : RegionPasses(set.layout.regions(), hashOf(std::string_view("spline"), set.hash()), plane),
        set_(set),
        plane_(plane) {}

  double bakeSeconds(const Region& island) const override {
    return ownSeconds(island, exact) + set_.cellSeconds(island);
  }

 private:
  std::optional<int> gradeFor(const Region& island, double detailMetres) const override {
    const auto narrowerThan = [&](double pixels) {
      return 2 * island.radius < pixels * detailMetres;
    };
    if (!narrowerThan(bakedIslandPixels)) return exact;
    if (narrowerThan(16)) return 12;
    return narrowerThan(56) ? 32 : 72;
  }

  double ownSeconds(const Region& island, int grade) const override {
    return (grade == exact ? 2 * set_.cells.count * island.scale : grade * grade) * 3e-7;
  }

  BakeCache::Pointer bake(const Region& island, int grade, const CpuBackend& cpu) const override {
    return std::make_shared<SplineBake>(grade == exact ? bakeFromCells(set_, island, cpu)
                                                       : bakeRoughly(set_, island, grade, cpu));
  }

  Pass passOf(const Region& island, const BakeCache::Pointer& made) const override {
    const auto& bake = static_cast<const SplineBake&>(*made);
    const spline::Args args{islandFrame<spline::IslandFrame>(island, bake.side),
                            static_cast<std::uint32_t>(plane_ * bake.table.size() / 2), 1};
    return {packArgs(args), {made, &bake.table}};
  }

  IslandSet set_;
  SplinePlane plane_;
};

Field splineField(const IslandSet& set, SplinePlane plane, double outside) {
  return makeField({.kernel = &spline::kernel,
                    .inputs = {constantField(outside)},
                    .passes = std::make_shared<SplinePasses>(set, plane),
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
