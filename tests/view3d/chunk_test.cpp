#include <gtest/gtest.h>

#include "view3d/chunk_light.h"
#include "view3d/landscape.h"

namespace skerry {
namespace {

double decodeSigned(std::uint16_t value) {
  return value / 32767.5 - 1;
}

ChunkLight lightOf(const Formula& landscape, const ChunkKey& key, double azimuth) {
  const ChunkRelief relief = chunkOf(landscape, key).relief;
  if (key.level >= standaloneChunkLevel) return lightChunk(key, relief, nullptr, azimuth);
  const ChunkLight parent = lightOf(landscape, key.parent(), azimuth);
  return lightChunk(key, relief, &parent, azimuth);
}

std::array<std::uint16_t, 2> lightAt(const Formula& landscape, Vec2 place, double azimuth) {
  const ChunkKey key = ChunkKey::containing(place, 2);
  const Vec2 cell = (place - key.origin()) / chunkSpacing(key.level);
  return lightOf(landscape, key, azimuth)
      .texels[std::lround(cell.y) * chunkSide + std::lround(cell.x)];
}

TEST(BuiltChunk, HasTheNormalOfItsSlope) {
  const BuiltChunk chunk = chunkOf([](Vec2 p) { return Spot{900 + 0.75 * p.y}; }, {1, -1, -1});
  EXPECT_NEAR(decodeSigned(chunk.texels.shape[777][0]), 0, 1e-4);
  EXPECT_NEAR(decodeSigned(chunk.texels.shape[777][1]), -0.6, 1e-4);
  EXPECT_EQ(chunk.relief.heightAt({3.5, 100.25}), 900 + 0.75 * (100.25 - 128));
  EXPECT_EQ(chunk.relief.patches[2].high, 900);
  EXPECT_EQ(chunk.relief.patches[2].meshError.back(), 0);
}

TEST(BuiltChunk, KeepsARiverThatIsOneSampleWide) {
  const BuiltChunk chunk = chunkOf(
      [](Vec2 p) {
        return p.x == 10 ? Spot{298, 300, 0x0000FF} : Spot{305, 0, 0x00FF00};
      },
      {1});
  const auto depth = [&](int column) {
    return decodeSigned(chunk.texels.shape[column][2]) * chunkDepthLimitMetres;
  };
  EXPECT_NEAR(depth(10), 2, 0.01);
  EXPECT_NEAR(depth(11), -2, 0.01);
  EXPECT_EQ(*chunk.relief.at(10, 0), 300);
  EXPECT_EQ(chunk.texels.color[10][2], 0) << "the bed is not painted as water";
}

TEST(ChunkLight, SeesAHillManyChunksAway) {
  const auto degrees = [](Vec2 place, double azimuth) {
    const double encoded = lightAt(coneOnPlain, place, azimuth)[0] / 65535.0;
    return std::atan2(encoded, 1 - encoded) * 57.29578;
  };
  // The tip is 500 m up and 1000 m off: 26.6°. Sparse samples can only miss some of it.
  for (const auto& [place, azimuth] : {std::pair{Vec2{1000, 0}, 270.0},
                                       {{0, -1000}, 0.0},
                                       {{-600, -800}, 36.87},
                                       {{-800, 600}, 126.87}}) {
    EXPECT_NEAR(degrees(place, azimuth), 24.6, 2.1) << azimuth;
    EXPECT_EQ(degrees(place, azimuth + 180), 0) << azimuth;
  }
}

TEST(ChunkLight, AgreesAlongSharedEdges) {
  const ChunkLight west = lightOf(rollingHills, {3, -1, 2}, 45);
  const ChunkLight east = lightOf(rollingHills, {3, 0, 2}, 45);
  for (std::size_t row = 0; row < chunkSide; ++row) {
    for (const int channel : {0, 1}) {
      EXPECT_NEAR(west.texels[row * chunkSide + chunkCells][channel],
                  east.texels[row * chunkSide][channel], 2);
    }
  }
}

TEST(ChunkLight, FindsHollowsAndPeaks) {
  EXPECT_GT(decodeSigned(lightAt(coneOnPlain, {500, 0}, 0)[1]), 0.3);
  EXPECT_LT(decodeSigned(lightAt(coneOnPlain, {0, 0}, 0)[1]), -0.3);
  EXPECT_NEAR(decodeSigned(lightAt(coneOnPlain, {9000, 0}, 0)[1]), 0, 0.01);
}

}  // namespace
}  // namespace skerry
