#include "engine/layers/islands/island_cells.h"

#include <algorithm>

#include "engine/core/work.h"

namespace skerry {
namespace {

constexpr int fewestCells = 100;

std::vector<float> averagedWithNeighbours(const std::vector<float>& values,
                                          const VoronoiCells& cells) {
  std::vector<float> result(values.size());
  for (int cell = 0; cell < cells.size(); ++cell) {
    float sum = values[cell];
    bool atBorder = false;
    for (const CellSide& side : cells[cell]) {
      atBorder = atBorder || side.neighbour < 0;
      if (side.neighbour >= 0) sum += values[side.neighbour];
    }
    // Cells beyond the disc stay at 0, so that they join the shared sea floor.
    if (!atBorder && values[cell] > 0)
      result[cell] = sum / static_cast<float>(cells[cell].size() + 1);
  }
  return result;
}

std::vector<CellKind> floodFromBorder(const std::vector<float>& elevations,
                                      const VoronoiCells& cells, double coastLevel) {
  std::vector<CellKind> kinds(elevations.size());
  std::vector<int> front;
  for (int cell = 0; cell < cells.size(); ++cell) {
    kinds[cell] = elevations[cell] < coastLevel ? CellKind::Lake : CellKind::Land;
    const auto isWall = [](const CellSide& side) { return side.neighbour < 0; };
    if (std::any_of(cells[cell].begin(), cells[cell].end(), isWall)) front.push_back(cell);
  }
  while (!front.empty()) {
    const int cell = front.back();
    front.pop_back();
    if (cell < 0 || kinds[cell] != CellKind::Lake) continue;
    kinds[cell] = CellKind::Ocean;
    for (const CellSide& side : cells[cell]) front.push_back(side.neighbour);
  }
  return kinds;
}

}  // namespace

std::uint64_t CellOptions::hash() const {
  return hashOf(count, static_cast<int>(relaxation), passes, cornerSmoothing);
}

IslandCells makeIslandCells(const Region& island, const IslandShape& shape,
                            const CellOptions& options, double coastLevel, const CpuBackend& cpu) {
  Random random(hashOf(island.seed, std::string_view("sites")));
  const int count = std::max(static_cast<int>(options.count * island.scale), fewestCells);
  IslandCells result{.sites = randomSites(count, shape.side(), random)};
  // Each pass takes about as long as finding the final cells, and as finding their elevations.
  const double share = 1.0 / (options.passes + 2);
  for (int pass = 0; pass < options.passes; ++pass) {
    const WorkStage stage(share);
    result.sites = relaxed(result.sites, shape.side(), options.relaxation, random);
  }
  const WorkStage stage(share);
  const VoronoiCells cells(result.sites, shape.side());
  result.graph = connectCells(cells);
  smoothCorners(result.graph, options.cornerSmoothing / 2);
  result.elevations = averagedWithNeighbours(shape.elevations(result.sites, cpu), cells);
  result.kinds = floodFromBorder(result.elevations, cells, coastLevel);
  return result;
}

}  // namespace skerry
