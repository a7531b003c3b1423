#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "engine/core/vec2.h"

namespace skerry {

/// A square of the world's quadtree. Its samples are 2^level metres apart.
struct Chunk {
  int level = 0;
  std::int64_t x = 0;
  std::int64_t y = 0;

  auto operator<=>(const Chunk&) const = default;  // NOLINT(modernize-use-nullptr)

  static Chunk at(Vec2 metres, int level);
  double sizeMetres() const;
  Box area() const;
  Chunk ancestor(int generations) const;
};

/// The coarsest level whose samples are at most a quarter further apart than this.
int chunkLevel(double sampleMetres);

/// Those that overlap the box, nearest to its centre first.
std::vector<Chunk> chunksOver(const Box& box, int level);

/// From a point to the nearest point of a box.
double distanceTo(const Box& box, Vec2 point);

}  // namespace skerry
