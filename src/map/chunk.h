#pragma once

#include <vector>

#include "jobs/quad_key.h"

namespace skerry {

/// A square of the map. Its samples are 2^level metres apart.
using Chunk = QuadKey<125>;

/// The coarsest level whose samples are at most a quarter further apart than this.
int chunkLevel(double sampleMetres);

/// Those that overlap the box, nearest to its centre first.
std::vector<Chunk> chunksOver(const Box& box, int level);

/// From a point to the nearest point of a box.
double distanceTo(const Box& box, Vec2 point);

}  // namespace skerry
