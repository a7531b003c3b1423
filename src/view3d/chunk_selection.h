#pragma once

#include <functional>
#include <vector>

#include "view3d/chunk.h"
#include "view3d/view_frustum.h"

namespace skerry {

struct WantedChunk {
  ChunkKey key;
  /// Its distance over the range of its level. A picture n times coarser needs only the chunks
  /// under 1 / n.
  double remoteness = 0;
};

/// One quadrant of a chunk, to draw.
struct ChunkPatch {
  ChunkKey key;
  int quadrant = 0;
  /// From the eye to its nearest possible point, in the scene.
  double distance = 0;
  PatchRelief relief;
};

struct ChunkSelection {
  /// All that the finished picture needs, present or not: coarse and near first, and so parents
  /// before their children.
  std::vector<WantedChunk> wanted;
  /// The finest that is present, covering each place once, nearest first.
  std::vector<ChunkPatch> patches;
  /// How many of `wanted` are absent.
  std::size_t missing = 0;
};

/// Gives null for a chunk that is absent.
using ReliefLookup = std::function<const ChunkRelief*(const ChunkKey&)>;

/// The distance by which chunks of this level have turned into their parents and give way to them.
double chunkRange(const ViewFrustum& frustum, int level);

/// Walks the quadtree as in Strugar, "Continuous distance-dependent level of detail for rendering
/// heightmaps" (2009).
ChunkSelection selectChunks(const ViewFrustum& frustum, const ReliefLookup& find);

/// The coarsest of a patch's meshes that strays by no more than `tolerancePixels`, or a
/// few times that in the background.
int choosePatchMesh(const ChunkPatch& patch, const ViewFrustum& frustum, double tolerancePixels);

}  // namespace skerry
