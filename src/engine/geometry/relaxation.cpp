#include "engine/geometry/relaxation.h"

#include <array>
#include <optional>

#include "engine/core/work.h"
#include "engine/geometry/point_grid.h"
#include "engine/geometry/voronoi.h"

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

// `mirrored` holds the site's images in the walls. Empty if another site is in the same place.
std::optional<Vec2> awayFromNearest(int index, const std::vector<Vec2>& sites,
                                    const PointGrid& grid, double side,
                                    std::initializer_list<Vec2> mirrored) {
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
  for (const Vec2 image : mirrored) consider(image);
  const auto visit = [&](int other) {
    if (other != index) consider(sites[other]);
  };
  grid.search(site, visit, [&] { return distances[2]; });
  if (distances[0] == 0) return {};
  return site + (site - nearest) * (repulsionStep * (distances[2] - distances[0]) / distances[0]);
}

// In the tangent at the nearest point of the circle.
Vec2 mirroredInCircle(Vec2 site, double radius) {
  const Vec2 center{radius, radius};
  const double away = length(site - center);
  return away > 0 ? center + (site - center) * (2 * radius / away - 1) : Vec2{-radius, radius};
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
    const auto reflected = [&](double value) { return side - std::abs(side - std::abs(value)); };
    spreadWork(sites.size(), 2048, [&](std::size_t first, std::size_t end) {
      for (auto i = static_cast<int>(first); i < static_cast<int>(end); ++i) {
        const auto [x, y] = sites[i];
        const std::optional<Vec2> pushed = awayFromNearest(
            i, sites, grid, side, {{-x, y}, {2 * side - x, y}, {x, -y}, {x, 2 * side - y}});
        moved[i] = pushed ? Vec2{reflected(pushed->x), reflected(pushed->y)} : sites[i];
      }
    });
    return moved;
  }
  const VoronoiCells cells(sites, side);
  for (int i = 0; i < cells.size(); ++i) {
    moved[i] = method == Relaxation::Lloyd ? cellCentroid(cells[i])
                                           : towardCornerMean(sites[i], cells[i], random);
  }
  return moved;
}

std::vector<Vec2> relaxedInCircle(const std::vector<Vec2>& sites, double side, Relaxation method) {
  const double radius = side / 2;
  const Vec2 center{radius, radius};
  std::vector<Vec2> moved(sites.size());
  if (method == Relaxation::Repulsion) {
    const PointGrid grid(sites, side);
    for (int i = 0; i < std::ssize(sites); ++i) {
      moved[i] = awayFromNearest(i, sites, grid, side, {mirroredInCircle(sites[i], radius)})
                     .value_or(sites[i]);
    }
  } else {
    // The images of the outer sites cut their cells off at the circle. They need a square twice as
    // wide.
    const double outer = radius - 3 * side / std::sqrt(static_cast<double>(sites.size()));
    std::vector<Vec2> all = sites;
    for (const Vec2 site : sites) {
      if (length(site - center) > outer) all.push_back(mirroredInCircle(site, radius));
    }
    for (Vec2& site : all) site = site + center;
    const VoronoiCells cells(all, 2 * side);
    for (int i = 0; i < std::ssize(sites); ++i) moved[i] = cellCentroid(cells[i]) - center;
  }
  for (Vec2& site : moved) {
    if (length(site - center) > radius) site = mirroredInCircle(site, radius);
  }
  return moved;
}

}  // namespace skerry
