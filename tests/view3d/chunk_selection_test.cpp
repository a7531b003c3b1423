#include "view3d/chunk_selection.h"

#include <gtest/gtest.h>

#include <set>

#include "engine/core/hash.h"

namespace skerry {
namespace {

const ChunkRelief flatRelief;

const ChunkRelief* everyChunk(const ChunkKey& /*key*/) {
  return &flatRelief;
}

ViewFrustum frustumAt(const glm::dvec3& eye, double pitch = -20) {
  return {{eye, 35, pitch}, 45, 1280, 720, 1, 0};
}

/// The levels of the patches that cover the ground under a pixel.
std::vector<int> levelsUnder(const ChunkSelection& selection, const ViewFrustum& frustum,
                             Vec2 pixel) {
  const glm::dvec3 ray = frustum.ray(pixel);
  const glm::dvec3 ground = frustum.eye - ray * (frustum.eye.z / ray.z);
  std::vector<int> levels;
  for (const ChunkPatch& patch : selection.patches) {
    const ChunkKey square = patch.key.child(patch.quadrant);
    if (ChunkKey::containing({ground.x, ground.y}, square.level) == square) {
      levels.push_back(patch.key.level);
    }
  }
  return levels;
}

void expectCoveredOnce(const ChunkSelection& selection, const ViewFrustum& frustum) {
  Random random(1);
  for (int trial = 0; trial < 500; ++trial) {
    const Vec2 pixel{random.uniform(0, 1280), random.uniform(150, 720)};
    ASSERT_EQ(levelsUnder(selection, frustum, pixel).size(), 1) << pixel.x << ", " << pixel.y;
  }
}

TEST(ChunkSelection, CoversTheViewOnce) {
  for (const glm::dvec3& eye : {glm::dvec3(0, 0, 2), {-70, 33, 900}, {1e9, -1e9, 3e5}}) {
    expectCoveredOnce(selectChunks(frustumAt(eye), everyChunk), frustumAt(eye));
  }
}

TEST(ChunkSelection, CoversTheViewOnceWhileChunksAreMissing) {
  const ViewFrustum frustum = frustumAt({-70, 33, 100});
  const ChunkSelection selection = selectChunks(frustum, [](const ChunkKey& key) {
    const bool absent =
        key.level < standaloneChunkLevel && hashOf(key.level, key.x, key.y) % 5 == 0;
    return absent ? nullptr : &flatRelief;
  });
  EXPECT_GT(selection.missing, 0);
  expectCoveredOnce(selection, frustum);
}

TEST(ChunkSelection, DrawsTheOldRootsUntilAClimbGetsNewOnes) {
  const ViewFrustum frustum = frustumAt({0, 0, 2500}, -45);
  const ChunkSelection selection = selectChunks(frustum, [](const ChunkKey& key) {
    return key.level <= standaloneChunkLevel ? &flatRelief : nullptr;
  });
  EXPECT_GT(selection.wanted.front().key.level, standaloneChunkLevel);
  expectCoveredOnce(selection, frustum);
}

TEST(ChunkSelection, ChangesOneLevelAtATime) {
  const ViewFrustum frustum = frustumAt({5, 5, 30});
  const ChunkSelection selection = selectChunks(frustum, everyChunk);
  int previous = 0;
  for (int row = 719; row > 45; --row) {
    const int level = levelsUnder(selection, frustum, {400, 1.0 * row}).at(0);
    EXPECT_LE(std::abs(level - previous), 1);
    previous = level;
  }
  EXPECT_GT(previous, 3);
}

TEST(ChunkSelection, AsksForParentsFirst) {
  const ChunkSelection selection =
      selectChunks(frustumAt({5, 5, 30}), [](const ChunkKey&) { return nullptr; });
  EXPECT_EQ(selection.missing, selection.wanted.size());
  EXPECT_TRUE(selection.patches.empty());
  std::set<ChunkKey> seen;
  for (const WantedChunk& wanted : selection.wanted) {
    const bool isRoot = wanted.key.level == selection.wanted.front().key.level;
    EXPECT_TRUE(isRoot || seen.contains(wanted.key.parent()));
    seen.insert(wanted.key);
  }
  EXPECT_TRUE(seen.contains(ChunkKey::containing({5, 5}, 0)));
}

TEST(ChunkSelection, NeedsNoMoreChunksForAHugeWindow) {
  const auto count = [](int height) {
    return selectChunks({{{0, 0, 2}}, 45, 2 * height, height, 1, 0}, everyChunk).wanted.size();
  };
  EXPECT_LT(count(360), count(2160));
  EXPECT_LE(count(4320), count(2160));
}

TEST(ChunkSelection, SpendsTrianglesOnRoughGroundNearby) {
  const ViewFrustum frustum = frustumAt({0, 0, 2});
  const PatchRelief rough{0, 20, {0, 0.5, 1, 2, 4, 8}};
  EXPECT_EQ(choosePatchMesh({{}, 0, 50, rough}, frustum, 1), 0);
  EXPECT_EQ(choosePatchMesh({{3}, 0, 1000, rough}, frustum, 1), 2);
  EXPECT_EQ(choosePatchMesh({{}, 0, 50, {}}, frustum, 1), patchMeshCount - 1);
}

}  // namespace
}  // namespace skerry
