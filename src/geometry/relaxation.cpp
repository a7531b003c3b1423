#include "geometry/relaxation.h"

#include <array>

#include "geometry/point_grid.h"
#include "geometry/voronoi.h"

namespace skerry {
namespace {

constexpr double chanceToStay = 0.15;
constexpr double chanceToDropCorner = 0.35;
constexpr double cornerAverageStep = 0.8;
constexpr double repulsionStep = 0.4;

Vec2 towardCornerMean(Vec2 site, std::span<const CellSide> cell, Random& random) {
  if (random.uniform() < chanceToStay) return site;
  const bool drops = cell.size() > 3 && random.uniform() < chanceToDropCorner;
  const std::size_t dropped = drops ? random.below(cell.size()) : cell.size();
  Vec2 sum;
  for (std::size_t i = 0; i < cell.size(); ++i) {
    if (i != dropped) sum = sum + cell[i].start;
  }
  const Vec2 mean = sum / static_cast<double>(cell.size() - (drops ? 1 : 0));
  return site + (mean - site) * cornerAverageStep;
}

Vec2 awayFromNearest(int index, const std::vector<Vec2>& sites, const PointGrid& grid,
                     double side) {
  const Vec2 site = sites[index];
  std::array<double, 3> distances{4 * side, 4 * side, 4 * side};
  Vec2 nearest;
  const auto consider = [&](Vec2 other) {
    double distance = length(other - site);
    if (distance < distances[0]) nearest = other;
    for (double& kept : distances) {
      if (distance < kept) std::swap(distance, kept);
    }
  };
  for (const Vec2 mirrored : {Vec2{-site.x, site.y}, Vec2{2 * side - site.x, site.y},
                              Vec2{site.x, -site.y}, Vec2{site.x, 2 * side - site.y}}) {
    consider(mirrored);
  }
  const auto visit = [&](int other) {
    if (other != index) consider(sites[other]);
  };
  grid.search(site, visit, [&] { return distances[2]; });
  if (distances[0] == 0) return site;

  const Vec2 moved =
      site + (site - nearest) * (repulsionStep * (distances[2] - distances[0]) / distances[0]);
  const auto reflected = [&](double value) { return side - std::abs(side - std::abs(value)); };
  return {reflected(moved.x), reflected(moved.y)};
}

}  // namespace

std::vector<Vec2> randomSites(int count, double side, Random& random) {
  std::vector<Vec2> sites(count);
  for (Vec2& site : sites) site = {random.uniform(0, side), random.uniform(0, side)};
  return sites;
}

std::vector<Vec2> relaxed(const std::vector<Vec2>& sites, double side, Relaxation method,
                          Random& random) {
  std::vector<Vec2> moved(sites.size());
  if (method == Relaxation::Repulsion) {
    const PointGrid grid(sites, side);
    for (int i = 0; i < std::ssize(sites); ++i) moved[i] = awayFromNearest(i, sites, grid, side);
    return moved;
  }
  const VoronoiCells cells(sites, side);
  for (int i = 0; i < cells.size(); ++i) {
    moved[i] = method == Relaxation::Lloyd ? cellCentroid(cells[i])
                                           : towardCornerMean(sites[i], cells[i], random);
  }
  return moved;
}

}  // namespace skerry
