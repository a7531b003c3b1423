#pragma once

#include "jobs/quad_key.h"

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

/// Level 0 is the finest, with samples half a metre apart.
using ChunkKey = QuadKey<chunkCells / 2>;

/// Metres between samples.
inline double chunkSpacing(int level) {
  return ChunkKey{level}.sizeMetres() / chunkCells;
}

}  // namespace skerry
