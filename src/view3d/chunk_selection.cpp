#include "view3d/chunk_selection.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <tuple>

namespace skerry {
namespace {

/// Limits on a level's range, in chunks. Under the first, neighbours could differ by two levels.
/// The second bounds the memory taken by a large window or a long lens.
constexpr double shortestRangeChunks = 2.5;
constexpr double longestRangeChunks = 9;

class QuadtreeWalk {
 public:
  QuadtreeWalk(const ViewFrustum& frustum, const ReliefLookup& find)
      : frustum_(frustum), find_(find) {}

  /// Roots are wanted all round, so that turning never shows a hole.
  void visitRoot(const ChunkKey& key) {
    const auto sea =
        static_cast<float>((frustum_.eye.z - frustum_.altitude) / frustum_.exaggeration);
    if (withinReach(boundsOf(key, {sea, sea}))) visit(key, {sea, sea}, 0, true);
  }

  ChunkSelection take() { return std::move(selection_); }

 private:
  /// Relative to the eye.
  struct Bounds {
    glm::dvec3 low;
    glm::dvec3 high;
    glm::dvec3 nearest() const { return glm::clamp(glm::dvec3(0), low, high); }
  };

  Bounds boundsOf(const ChunkKey& key, const PatchRelief& relief) const {
    // Finer chunks, and the parent that this one turns into, stray a little past its heights.
    const double margin = 0.15 * (relief.high - relief.low) + 0.5 * chunkSpacing(key.level);
    const Vec2 corner = key.origin();
    const glm::dvec3 low(corner.x, corner.y, (relief.low - margin) * frustum_.exaggeration);
    const glm::dvec3 high(corner.x + key.sizeMetres(), corner.y + key.sizeMetres(),
                          (relief.high + margin) * frustum_.exaggeration);
    return {low - frustum_.eye, high - frustum_.eye};
  }

  bool withinReach(const Bounds& bounds) const {
    const glm::dvec3 nearest = bounds.nearest();
    return length(Vec2{nearest.x, nearest.y}) < frustum_.reachMetres;
  }

  /// An absent chunk is taken to have the heights `guess`, so that its descendants can be asked for
  /// at once. Returns whether the chunk draws its square, which it may only if `mayDraw`.
  bool visit(const ChunkKey& key, const PatchRelief& guess, double remoteness, bool mayDraw) {
    const ChunkRelief* relief = find_(key);
    selection_.wanted.push_back({key, remoteness});
    if (relief == nullptr) ++selection_.missing;
    const bool draws = mayDraw && relief != nullptr;
    // While a climbing camera waits for new roots, the old ones stand in.
    const bool childrenMayDraw =
        draws || (mayDraw && key.level > standaloneChunkLevel && find_(key.parent()) == nullptr);

    for (int quadrant = 0; quadrant < 4; ++quadrant) {
      const ChunkKey child = key.child(quadrant);
      const PatchRelief& patch = relief != nullptr ? relief->patches[quadrant] : guess;
      const Bounds bounds = boundsOf(child, patch);
      if (!withinReach(bounds)) continue;
      const double distance = glm::length(bounds.nearest());
      const bool inView = frustum_.mayShow(bounds.low, bounds.high);
      // The ground beside the camera is needed to keep the camera above it.
      const bool beside = distance < child.sizeMetres() / 4;
      const double childRemoteness = distance / chunkRange(frustum_, child.level);

      const bool refine = key.level > 0 && childRemoteness < 1 && (inView || beside);
      const bool childDraws =
          refine && visit(child, patch, std::max(remoteness, childRemoteness), childrenMayDraw);
      if (draws && inView && !childDraws) {
        selection_.patches.push_back({key, quadrant, distance, patch});
      }
    }
    return draws;
  }

  const ViewFrustum& frustum_;
  const ReliefLookup& find_;
  ChunkSelection selection_;
};

}  // namespace

double chunkRange(const ViewFrustum& frustum, int level) {
  // The size of a cell on screen where it gives way. Near the ground more levels are in view, and
  // most of them edge on, so each gets fewer chunks.
  const double cellPixels = 0.8 + 0.55 / (1 + frustum.subjectDistance / 1500);
  const double cells =
      std::clamp(frustum.focalPixels / cellPixels, shortestRangeChunks * chunkCells,
                 longestRangeChunks * chunkCells);
  return cells * chunkSpacing(level);
}

ChunkSelection selectChunks(const ViewFrustum& frustum, const ReliefLookup& find) {
  int rootLevel = standaloneChunkLevel;
  while (chunkCells * chunkSpacing(rootLevel) < frustum.reachMetres) ++rootLevel;
  const ChunkKey middle = ChunkKey::containing({frustum.eye.x, frustum.eye.y}, rootLevel);

  QuadtreeWalk walk(frustum, find);
  for (int north = -1; north <= 1; ++north) {
    for (int east = -1; east <= 1; ++east) {
      walk.visitRoot({rootLevel, middle.x + east, middle.y + north});
    }
  }

  ChunkSelection selection = walk.take();
  std::sort(selection.wanted.begin(), selection.wanted.end(), [](const auto& a, const auto& b) {
    return std::tie(a.remoteness, b.key) < std::tie(b.remoteness, a.key);
  });
  std::stable_sort(selection.patches.begin(), selection.patches.end(),
                   [](const auto& a, const auto& b) { return a.distance < b.distance; });
  return selection;
}

int choosePatchMesh(const ChunkPatch& patch, const ViewFrustum& frustum, double tolerancePixels) {
  // The background holds most of the patches, and haze hides its faults.
  const double pixels =
      tolerancePixels * std::clamp(patch.distance / (frustum.subjectDistance + 1500), 1.0, 2.0);
  const double toleranceMetres =
      pixels * patch.distance / (frustum.focalPixels * frustum.exaggeration);
  // A cell of the finest mesh can be smaller than a pixel, which is work for nothing.
  const double cellPixels = chunkSpacing(patch.key.level) * frustum.focalPixels / patch.distance;
  int mesh = 0;
  while (mesh + 1 < patchMeshCount && (patch.relief.meshError[mesh + 1] <= toleranceMetres ||
                                       cellPixels * (1 << mesh) < 2.5 * pixels)) {
    ++mesh;
  }
  return mesh;
}

}  // namespace skerry
