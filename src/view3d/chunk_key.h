#pragma once

#include <cmath>
#include <cstdint>
#include <tuple>

#include "engine/core/vec2.h"

namespace skerry {

/// Cells along one side of a chunk. Its samples lie on both edges, from the south-west corner.
inline constexpr int chunkCells = 128;
inline constexpr int chunkSide = chunkCells + 1;
/// Heights reach this many samples past each edge, so that a chunk is lit without its neighbours.
inline constexpr int chunkApron = 16;
inline constexpr int chunkPaddedSide = chunkSide + 2 * chunkApron;
/// A chunk is drawn by quadrants, called patches, each until a finer chunk takes its place.
inline constexpr int patchCells = chunkCells / 2;

/// Chunks below this level inherit distant shadows from their parents. The rest stand alone, so the
/// light does not depend on how far the quadtree happens to reach.
inline constexpr int standaloneChunkLevel = 10;

/// Metres between samples.
inline double chunkSpacing(int level) {
  return std::ldexp(0.5, level);
}

/// A square of the world's quadtree. Level 0 is the finest.
struct ChunkKey {
  int level = 0;
  std::int64_t x = 0;
  std::int64_t y = 0;

  bool operator==(const ChunkKey&) const = default;
  bool operator<(const ChunkKey& other) const {
    return std::tie(level, x, y) < std::tie(other.level, other.x, other.y);
  }

  static ChunkKey containing(Vec2 position, int level) {
    const Vec2 place = position / (chunkCells * chunkSpacing(level));
    return {level, std::llround(std::floor(place.x)), std::llround(std::floor(place.y))};
  }

  double spacing() const { return chunkSpacing(level); }
  double size() const { return chunkCells * spacing(); }
  /// The south-west corner.
  Vec2 origin() const { return Vec2{static_cast<double>(x), static_cast<double>(y)} * size(); }

  ChunkKey parent() const { return {level + 1, x >> 1, y >> 1}; }
  /// Bit 0 of a quadrant means east, and bit 1 north.
  ChunkKey child(int quadrant) const {
    return {level - 1, 2 * x + (quadrant & 1), 2 * y + (quadrant >> 1)};
  }
  int quadrantInParent() const { return static_cast<int>((x & 1) + 2 * (y & 1)); }
};

}  // namespace skerry
