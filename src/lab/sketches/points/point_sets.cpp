#include "lab/sketches/points/point_sets.h"

#include <algorithm>

#include "engine/geometry/point_grid.h"
#include "engine/geometry/voronoi.h"

namespace skerry {

std::vector<Vec2> jitteredGrid(int cellsAcross, double jitter, Random& random,
                               std::vector<Vec2> kept) {
  std::vector<bool> isTaken(static_cast<std::size_t>(cellsAcross) * cellsAcross);
  for (const Vec2 point : kept) {
    isTaken[static_cast<int>(point.y * cellsAcross) * cellsAcross +
            static_cast<int>(point.x * cellsAcross)] = true;
  }
  for (int row = 0; row < cellsAcross; ++row) {
    for (int column = 0; column < cellsAcross; ++column) {
      const Vec2 stray{random.uniform(-0.5, 0.5), random.uniform(-0.5, 0.5)};
      if (!isTaken[row * cellsAcross + column])
        kept.push_back((Vec2{column + 0.5, row + 0.5} + stray * jitter) / cellsAcross);
    }
  }
  return kept;
}

Neighbours delaunayNeighbours(std::span<const Vec2> points) {
  const VoronoiCells cells(points, 1);
  Neighbours all(points.size());
  for (int cell = 0; cell < cells.size(); ++cell) {
    for (const CellSide& side : cells[cell]) {
      if (side.neighbour >= 0) all[cell].push_back(side.neighbour);
    }
  }
  return all;
}

Neighbours nearestNeighbours(std::span<const Vec2> points, std::size_t count) {
  const PointGrid grid(points, 1);
  Neighbours all(points.size());
  std::vector<std::pair<double, int>> found;
  for (int own = 0; own < std::ssize(points); ++own) {
    found.clear();
    const auto consider = [&](int other) {
      if (other == own) return;
      const std::pair entry{length(points[other] - points[own]), other};
      found.insert(std::upper_bound(found.begin(), found.end(), entry), entry);
      if (found.size() > count) found.pop_back();
    };
    grid.search(points[own], consider,
                [&] { return found.size() < count ? 2 : found.back().first; });
    for (const auto& entry : found) all[own].push_back(entry.second);
  }
  return all;
}

Neighbours approximateNeighbours(std::span<const Vec2> points) {
  // Farther points are left only along the border, where they would make slivers.
  constexpr std::size_t considered = 24;
  Neighbours all = nearestNeighbours(points, considered);
  for (std::size_t own = 0; own < points.size(); ++own) {
    std::vector<int> kept;
    for (const int other : all[own]) {
      const auto hides = [&](int nearer) {
        return dot(points[other] - points[nearer], points[nearer] - points[own]) > 0;
      };
      if (std::none_of(kept.begin(), kept.end(), hides)) kept.push_back(other);
    }
    all[own] = std::move(kept);
  }
  return all;
}

}  // namespace skerry
