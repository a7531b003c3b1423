// Each cell starts as the whole square and is cut by the bisector of one nearby site after another.
// A site farther than twice the cell's farthest corner cannot cut it, which ends the search.

#include "engine/geometry/voronoi.h"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <unordered_map>

#include "engine/core/work.h"
#include "engine/geometry/point_grid.h"

namespace skerry {
namespace {

// Keeps the part that is nearer the origin than `other`. Returns false if that is all of it.
bool cutCell(const std::vector<CellSide>& cell, Vec2 other, int neighbour,
             std::vector<CellSide>& kept) {
  const double limit = dot(other, other) / 2;
  const auto excess = [&](const CellSide& side) { return dot(side.start, other) - limit; };
  if (std::none_of(cell.begin(), cell.end(), [&](const auto& side) { return excess(side) > 0; })) {
    return false;
  }
  kept.clear();
  for (std::size_t i = 0; i < cell.size(); ++i) {
    const CellSide& side = cell[i];
    const CellSide& next = cell[i + 1 < cell.size() ? i + 1 : 0];
    const double here = excess(side);
    const double there = excess(next);
    if (here <= 0) kept.push_back(side);
    if ((here <= 0) == (there <= 0)) continue;
    const Vec2 crossing = side.start + (next.start - side.start) * (here / (here - there));
    kept.push_back({crossing, here <= 0 ? neighbour : side.neighbour});
  }
  return true;
}

// Calls visit(from, to) for each side, relative to the first corner so that no digits cancel.
template <typename Visit>
void forEachFanTriangle(std::span<const CellSide> cell, Visit visit) {
  for (std::size_t i = 1; i + 1 < cell.size(); ++i) {
    visit(cell[i].start - cell[0].start, cell[i + 1].start - cell[0].start);
  }
}

}  // namespace

VoronoiCells::VoronoiCells(std::span<const Vec2> sites, double side) : starts_(sites.size() + 1) {
  constexpr std::size_t sitesInRun = 1024;
  const PointGrid grid(sites, side);
  std::vector<std::vector<CellSide>> runs(sites.size() / sitesInRun + 1);
  spreadWork(sites.size(), sitesInRun, [&](std::size_t first, std::size_t end) {
    std::vector<CellSide>& sides = runs[first / sitesInRun];
    sides.reserve(sitesInRun * 7);
    std::vector<CellSide> cell;
    std::vector<CellSide> spare;
    for (auto index = static_cast<int>(first); index < static_cast<int>(end); ++index) {
      const Vec2 site = sites[index];
      cell = {{Vec2{0, 0} - site, -1},
              {Vec2{side, 0} - site, -2},
              {Vec2{side, side} - site, -3},
              {Vec2{0, side} - site, -4}};
      const auto cut = [&](int other) {
        if (other != index && cutCell(cell, sites[other] - site, other, spare)) cell.swap(spare);
      };
      const auto reach = [&] {
        double squared = 0;
        for (const CellSide& part : cell) squared = std::max(squared, dot(part.start, part.start));
        return 2 * std::sqrt(squared);
      };
      grid.search(site, cut, reach);
      for (const CellSide& part : cell) sides.push_back({part.start + site, part.neighbour});
      starts_[index + 1] = static_cast<int>(cell.size());
    }
  });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  sides_.reserve(starts_.back());
  for (const std::vector<CellSide>& run : runs) sides_.insert(sides_.end(), run.begin(), run.end());
}

double cellArea(std::span<const CellSide> cell) {
  double twice = 0;
  forEachFanTriangle(cell, [&](Vec2 from, Vec2 to) { twice += cross(from, to); });
  return twice / 2;
}

Vec2 cellCentroid(std::span<const CellSide> cell) {
  Vec2 moment;
  forEachFanTriangle(cell,
                     [&](Vec2 from, Vec2 to) { moment = moment + (from + to) * cross(from, to); });
  return cell[0].start + moment / (6 * cellArea(cell));
}

VoronoiGraph connectCells(const VoronoiCells& cells) {
  VoronoiGraph graph;
  // A corner is named by the three cells or walls that meet there, 21 bits each.
  std::unordered_map<std::uint64_t, int> cornerOf;
  cornerOf.reserve(static_cast<std::size_t>(cells.size()) * 2);
  for (int index = 0; index < cells.size(); ++index) {
    if (index % 8192 == 0) checkpoint();
    const auto cell = cells[index];
    const auto corner = [&](std::size_t side) {
      std::array trio{index, cell[side % cell.size()].neighbour,
                      cell[(side + cell.size() - 1) % cell.size()].neighbour};
      std::sort(trio.begin(), trio.end());
      std::uint64_t key = 0;
      for (const int member : trio) key = key << 21 | static_cast<std::uint64_t>(member + 4);
      const auto [entry, isNew] = cornerOf.try_emplace(key, static_cast<int>(graph.corners.size()));
      if (isNew) graph.corners.push_back(cell[side % cell.size()].start);
      return entry->second;
    };
    for (std::size_t side = 0; side < cell.size(); ++side) {
      if (cell[side].neighbour > index) continue;
      graph.edges.push_back({{corner(side), corner(side + 1)}, {index, cell[side].neighbour}});
    }
  }
  return graph;
}

void smoothCorners(VoronoiGraph& graph, double share) {
  std::vector<Vec2> pull(graph.corners.size());
  std::vector<bool> onWall(graph.corners.size());
  for (const VoronoiEdge& edge : graph.edges) {
    const auto [from, to] = edge.corners;
    const Vec2 along = graph.corners[to] - graph.corners[from];
    pull[from] = pull[from] + along;
    pull[to] = pull[to] - along;
    if (edge.cells[1] < 0) onWall[from] = onWall[to] = true;
  }
  for (std::size_t i = 0; i < pull.size(); ++i) {
    if (!onWall[i]) graph.corners[i] = graph.corners[i] + pull[i] * (share / 3);
  }
}

}  // namespace skerry
