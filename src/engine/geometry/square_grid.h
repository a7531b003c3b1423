#pragma once

#include <array>
#include <vector>

namespace skerry {

/// side × side values. Cell j × side + i is column i of row j.
template <typename Value>
struct SquareGrid {
  int side = 0;
  std::vector<Value> cells;

  SquareGrid() = default;
  explicit SquareGrid(int sideCells, Value fill = {})
      : side(sideCells), cells(static_cast<std::size_t>(sideCells) * sideCells, fill) {}

  int size() const { return side * side; }
  Value& operator[](int cell) { return cells[cell]; }
  const Value& operator[](int cell) const { return cells[cell]; }

  /// What to add to a cell, away from the border, to reach its neighbours: 4 sides, then 4 corners.
  std::array<int, 8> neighbourSteps() const {
    return {1, side, -1, -side, side + 1, side - 1, -side - 1, -side + 1};
  }
};

/// A Gaussian blur with a standard deviation in cells. Border values carry on outwards.
SquareGrid<float> blurred(const SquareGrid<float>& grid, double deviation);

}  // namespace skerry
