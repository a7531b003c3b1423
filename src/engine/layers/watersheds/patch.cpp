#include "engine/layers/watersheds/patch.h"

#include <algorithm>

#include "engine/core/hash.h"

namespace skerry {

Patch Patch::coarsened(int coarseLevel) const {
  const int shift = level - coarseLevel;
  const auto count = [&](std::int64_t first, int nodes) {
    return static_cast<int>(((first + nodes - 1) >> shift) - (first >> shift) + 2);
  };
  return {coarseLevel, column >> shift, row >> shift, count(column, width), count(row, height)};
}

Patch Patch::sharedWith(const Patch& other) const {
  const std::int64_t west = std::max(column, other.column);
  const std::int64_t south = std::max(row, other.row);
  const std::int64_t east = std::min(column + width, other.column + other.width);
  const std::int64_t north = std::min(row + height, other.row + other.height);
  if (east <= west || north <= south) return {level};
  return {level, west, south, static_cast<int>(east - west), static_cast<int>(north - south)};
}

Sheet slopesOf(const Sheet& ground, const Patch& patch, float cellMetres) {
  Sheet slopes(ground.size());
  const int width = patch.width;
  const float perMetre = 0.5F / cellMetres;
  for (int cell = width, end = patch.size() - width; cell < end; ++cell) {
    const float east = ground[cell + 1] - ground[cell - 1];
    const float north = ground[cell + width] - ground[cell - width];
    slopes[cell] = std::sqrt(east * east + north * north) * perMetre;
  }
  for (int first = 0; first < patch.size(); first += width) {
    slopes[first] = slopes[first + 1];
    slopes[first + width - 1] = slopes[first + width - 2];
  }
  return slopes;
}

void soften(Sheet& values, const Patch& patch, int times) {
  const std::ptrdiff_t width = patch.width;
  Sheet south(width);
  Sheet here(width);
  Sheet north(width);
  const auto softenRow = [&](int row, Sheet& to) {
    const float* from = &values[row * width];
    to.front() = from[0];
    to.back() = from[width - 1];
    for (int i = 1; i + 1 < width; ++i) to[i] = from[i - 1] + from[i + 1] + (from[i] + from[i]);
    to.front() *= 4;
    to.back() *= 4;
  };
  for (int pass = 0; pass < times; ++pass) {
    softenRow(0, here);
    south = here;
    for (int row = 0; row < patch.height; ++row) {
      softenRow(std::min(row + 1, patch.height - 1), north);
      float* to = &values[row * width];
      for (int i = 0; i < width; ++i) to[i] = (south[i] + north[i] + (here[i] + here[i])) / 16;
      south.swap(here);
      here.swap(north);
    }
  }
}

Sheet dilated(const Sheet& values, const Patch& patch) {
  Sheet result = values;
  const int width = patch.width;
  const auto across = [&](int cell) {
    return std::max(std::max(values[cell - 1], values[cell + 1]), values[cell]);
  };
  for (int row = 1; row + 1 < patch.height; ++row) {
    for (int cell = row * width + 1, end = cell + width - 2; cell < end; ++cell) {
      result[cell] = std::max(std::max(across(cell - width), across(cell + width)), across(cell));
    }
  }
  return result;
}

void spreadSideways(Sheet& values, const Patch& patch, float lossPerCell) {
  // These steps come closest to true distance (Borgefors, 1986).
  const float side = 0.955F * lossPerCell;
  const float corner = 1.369F * lossPerCell;
  const auto spreadTo = [&](int cell, int back, int above) {
    values[cell] =
        std::max({values[cell], std::max(values[cell + back], values[cell + above]) - side,
                  std::max(values[cell + above - 1], values[cell + above + 1]) - corner});
  };
  const int first = patch.width + 1;
  for (int cell = first; cell < patch.size() - first; ++cell) spreadTo(cell, -1, -patch.width);
  for (int cell = patch.size() - first; cell-- > first;) spreadTo(cell, 1, patch.width);
}

LevelLattice::LevelLattice(double basinMetres, double finestCellMetres, Coordinate period,
                           std::uint64_t seed)
    : blockMetres_(std::round(basinMetres / 2)), seed_(seed) {
  if (period != 0) {
    blocksInPeriod_ = std::max<std::int64_t>(std::llround(toMetres(period) / blockMetres_), 1);
    blockMetres_ = toMetres(period) / static_cast<double>(blocksInPeriod_);
  }
  constexpr int deepestLevel = 12;
  // The nearest cell to the one asked for, by ratio.
  while (finestLevel_ < deepestLevel && cellMetres(finestLevel_) > finestCellMetres * 1.4142) {
    ++finestLevel_;
  }
}

std::int64_t LevelLattice::firstCopy(int level, std::int64_t node) const {
  if (blocksInPeriod_ == 0 || level < 0) return node;
  const std::int64_t count = blocksInPeriod_ << (blockShift + level);
  const std::int64_t rest = (node + count / 2) % count;
  return (rest < 0 ? rest + count : rest) - count / 2;
}

Coordinate LevelLattice::coordinate(int level, std::int64_t node) const {
  return toCoordinate(static_cast<double>(firstCopy(level, node)) * cellMetres(level));
}

std::uint64_t LevelLattice::columnBits(int level, std::int64_t x) const {
  return seed_ + static_cast<std::uint64_t>(firstCopy(level, x)) * goldenGamma;
}

std::uint64_t LevelLattice::rowBits(int level, std::int64_t y) const {
  return scramble(static_cast<std::uint64_t>(firstCopy(level, y) * 16 + level));
}

std::uint64_t LevelLattice::bitsAt(int level, std::int64_t x, std::int64_t y) const {
  return scramble(columnBits(level, x) + rowBits(level, y));
}

std::vector<std::uint64_t> LevelLattice::bitsOver(const Patch& patch) const {
  std::vector<std::uint64_t> columns(patch.width);
  for (int i = 0; i < patch.width; ++i) columns[i] = columnBits(patch.level, patch.column + i);
  std::vector<std::uint64_t> bits(patch.size());
  for (int j = 0, cell = 0; j < patch.height; ++j) {
    const std::uint64_t row = rowBits(patch.level, patch.row + j);
    for (const std::uint64_t column : columns) bits[cell++] = scramble(column + row);
  }
  return bits;
}

Box LevelLattice::boxOf(const Patch& patch) const {
  const Vec2 first{static_cast<double>(patch.column), static_cast<double>(patch.row)};
  const Vec2 last = first + Vec2{patch.width - 1.0, patch.height - 1.0};
  return {first * cellMetres(patch.level), last * cellMetres(patch.level)};
}

Patch LevelLattice::squareAround(Vec2 metres, int level, int cells) const {
  const Vec2 node = metres / cellMetres(level);
  return Patch{level, std::llround(node.x), std::llround(node.y), 1, 1}.grown(cells / 2);
}

Patch LevelLattice::patchAround(const Box& metres, int level) const {
  const auto node = [&](double place) -> std::int64_t {
    return std::llround(std::floor(place / cellMetres(level)));
  };
  const std::int64_t column = node(metres.low.x);
  const std::int64_t row = node(metres.low.y);
  return {level, column, row, static_cast<int>(node(metres.high.x) - column + 2),
          static_cast<int>(node(metres.high.y) - row + 2)};
}

std::uint64_t LevelLattice::hash() const {
  return hashOf(blockMetres_, blocksInPeriod_, seed_);
}

}  // namespace skerry
