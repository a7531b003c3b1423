// Dart throwing into the empty cells of a grid, each of which has room for one point.

#include "engine/geometry/poisson_disc.h"

#include <numbers>
#include <numeric>
#include <optional>

#include "engine/geometry/square_grid.h"

namespace skerry {
namespace {

constexpr int dartsPerCell = 48;

bool hasRoomOnTorus(const SquareGrid<std::optional<Vec2>>& grid, int cell, Vec2 dart, double side,
                    double spacing) {
  const auto shortWay = [&](double gap) { return std::min(std::abs(gap), side - std::abs(gap)); };
  const int reach = static_cast<int>(std::ceil(spacing * grid.side / side));
  for (int j = -reach; j <= reach; ++j) {
    for (int i = -reach; i <= reach; ++i) {
      const int column = (cell % grid.side + i + grid.side) % grid.side;
      const int row = (cell / grid.side + j + grid.side) % grid.side;
      const std::optional<Vec2>& other = grid[row * grid.side + column];
      if (!other) continue;
      const Vec2 gap{shortWay(other->x - dart.x), shortWay(other->y - dart.y)};
      if (dot(gap, gap) < spacing * spacing) return false;
    }
  }
  return true;
}

}  // namespace

std::vector<Vec2> poissonTile(double side, double spacing, Random& random, std::vector<Vec2> kept) {
  SquareGrid<std::optional<Vec2>> grid(
      static_cast<int>(std::ceil(side * std::numbers::sqrt2 / spacing)));
  std::vector<int> empty(grid.size());
  std::iota(empty.begin(), empty.end(), 0);

  std::vector<Vec2> points = std::move(kept);
  const auto cellOf = [&](double place) {
    return std::min(static_cast<int>(place / side * grid.side), grid.side - 1);
  };
  for (const Vec2 point : points) grid[cellOf(point.y) * grid.side + cellOf(point.x)] = point;
  std::erase_if(empty, [&](int cell) { return grid[cell].has_value(); });

  for (int thrown = 0; thrown < dartsPerCell * grid.size() && !empty.empty(); ++thrown) {
    int& cell = empty[random.below(empty.size())];
    const int row = cell / grid.side;
    const Vec2 inCells{cell % grid.side + random.uniform(), row + random.uniform()};
    const Vec2 dart = inCells * (side / grid.side);
    if (!hasRoomOnTorus(grid, cell, dart, side, spacing)) continue;
    grid[cell] = points.emplace_back(dart);
    cell = empty.back();
    empty.pop_back();
  }
  return points;
}

}  // namespace skerry
