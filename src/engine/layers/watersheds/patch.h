#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "engine/core/position.h"

namespace skerry {

/// A rectangle of the nodes of one level. Cell j × width + i is node (column + i, row + j).
struct Patch {
  int level = 0;
  std::int64_t column = 0;
  std::int64_t row = 0;
  int width = 0;
  int height = 0;

  int size() const { return width * height; }
  bool holds(std::int64_t x, std::int64_t y) const {
    return x >= column && x < column + width && y >= row && y < row + height;
  }
  int cellAt(std::int64_t x, std::int64_t y) const {
    return static_cast<int>((y - row) * width + (x - column));
  }
  /// In cells from the first node.
  Vec2 placeOf(int cell) const {
    const int line = cell / width;
    return {static_cast<double>(cell - line * width), static_cast<double>(line)};
  }
  /// What to add to a cell, away from the border, to reach its neighbours: 4 sides, then 4 corners.
  std::array<int, 8> steps() const {
    return {1, width, -1, -width, width + 1, width - 1, -width - 1, -width + 1};
  }

  Patch grown(int nodes) const {
    return {level, column - nodes, row - nodes, width + 2 * nodes, height + 2 * nodes};
  }
  /// Its own nodes within so many of a cell.
  Patch around(int cell, int nodes) const {
    return Patch{level, column + cell % width, row + cell / width, 1, 1}.grown(nodes).sharedWith(
        *this);
  }
  /// The nodes of a coarser level that surround these.
  Patch coarsened(int coarseLevel) const;
  /// Empty if they do not meet.
  Patch sharedWith(const Patch& other) const;

  /// Calls `visit(x, y, cell)` for each node, row by row.
  template <typename Visit>
  void forEach(Visit visit) const {
    for (int j = 0, cell = 0; j < height; ++j) {
      for (int i = 0; i < width; ++i, ++cell) visit(column + i, row + j, cell);
    }
  }
};

/// A value for each cell of a patch.
using Sheet = std::vector<float>;

/// A place among the nodes of a patch, at which sheets can be read. Beyond the border, the border's
/// values carry on.
class PatchPlace {
 public:
  /// In cells from the first node.
  PatchPlace(const Patch& patch, float x, float y) : width_(patch.width) {
    const int column = std::clamp(static_cast<int>(x), 0, patch.width - 2);
    const int row = std::clamp(static_cast<int>(y), 0, patch.height - 2);
    cell_ = row * patch.width + column;
    east_ = std::clamp(x - static_cast<float>(column), 0.0F, 1.0F);
    north_ = std::clamp(y - static_cast<float>(row), 0.0F, 1.0F);
  }

  float valueIn(const Sheet& values) const {
    const auto along = [&](int cell) {
      return values[cell] + (values[cell + 1] - values[cell]) * east_;
    };
    return along(cell_) + (along(cell_ + width_) - along(cell_)) * north_;
  }

 private:
  int width_;
  int cell_;
  float east_;
  float north_;
};

/// The rise over run at each node.
Sheet slopesOf(const Sheet& ground, const Patch& patch, float cellMetres);

/// Weighs each value with its neighbours, 1 : 2 : 1 along each axis, so many times over.
void soften(Sheet& values, const Patch& patch, int times);

/// The greatest of each value and its eight neighbours. The border keeps its own.
Sheet dilated(const Sheet& values, const Patch& patch);

/// Raises each value to the greatest of any cell's, less a loss for the distance to that cell.
void spreadSideways(Sheet& values, const Patch& patch, float lossPerCell);

/// Nested square lattices, fixed in the world. Each level has half the cell of the one above, and
/// all of its nodes. Views may ask for levels above 0, which have negative numbers.
class LevelLattice {
 public:
  /// Level 0 only divides the world into basins, and has 2^this nodes along a block.
  static constexpr int blockShift = 4;
  /// Each basin is solved as a whole down to this level, and in windows below it.
  static constexpr int deepestBasinLevel = 4;

  /// A block is about half a basin wide, and a whole number of them fit in the period, if any.
  LevelLattice(double basinMetres, double finestCellMetres, Coordinate period, std::uint64_t seed);

  int finestLevel() const { return finestLevel_; }
  /// The level whose streams are the river network.
  int networkLevel() const { return std::min(finestLevel_, deepestBasinLevel); }
  double blockMetres() const { return blockMetres_; }
  double cellMetres(int level) const { return std::ldexp(blockMetres_, -blockShift - level); }

  /// Where the input is sampled for a node. All copies in a world that repeats give the same.
  Coordinate coordinate(int level, std::int64_t node) const;
  /// Random bits for a node, also the same for all its copies.
  std::uint64_t bitsAt(int level, std::int64_t x, std::int64_t y) const;

  std::vector<std::uint64_t> bitsOver(const Patch& patch) const;

  Box boxOf(const Patch& patch) const;
  /// A square of an even number of cells, around the node nearest a place.
  Patch squareAround(Vec2 metres, int level, int cells) const;
  /// The nodes that surround a box.
  Patch patchAround(const Box& metres, int level) const;

  std::uint64_t hash() const;

 private:
  std::int64_t firstCopy(int level, std::int64_t node) const;
  std::uint64_t columnBits(int level, std::int64_t x) const;
  std::uint64_t rowBits(int level, std::int64_t y) const;

  double blockMetres_;
  /// 0 if the world does not repeat.
  std::int64_t blocksInPeriod_ = 0;
  int finestLevel_ = 1;
  std::uint64_t seed_;
};

}  // namespace skerry
