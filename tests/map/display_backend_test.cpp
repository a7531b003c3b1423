#include "map/drawing/display_backend.h"

#include <gtest/gtest.h>

#include "engine/recipe/presets.h"
#include "gpu/context_thread.h"

namespace skerry {
namespace {

template <typename Texel>
std::vector<Texel> texelsIn(const MapTile& tile, std::size_t offset) {
  std::vector<Texel> texels(static_cast<std::size_t>(tile.side) * tile.side);
  glBindBuffer(GL_COPY_READ_BUFFER, tile.onDevice->texels.get());
  glGetBufferSubData(GL_COPY_READ_BUFFER, static_cast<GLintptr>(offset),
                     static_cast<GLsizeiptr>(texels.size() * sizeof(Texel)), texels.data());
  return texels;
}

}  // namespace

TEST(DisplayBackend, MakesTheTexelsThatTheCpuDoesWithoutReadingThemBack) {
  const auto bakes = std::make_shared<BakeCache>();
  const auto gpu = std::make_shared<const DisplayBackend>(bakes, makeComputeContext);
  const Terrain terrain =
      makeTerrain(Plan(*findPreset("island")), std::make_shared<CpuBackend>(bakes));
  const Box area{{-4000, -4000}, {0, 0}};
  const MapTile expected = makeTile({terrain, {.channel = "rainfall"}}, area);
  const MapTile tile = makeTile({onBackend(terrain, gpu), {.channel = "rainfall"}}, area);
  ASSERT_TRUE(tile.onDevice);
  EXPECT_TRUE(tile.relief.empty());
  EXPECT_EQ(tile.bytes(), expected.bytes());

  std::vector<Relief> relief;
  std::vector<Rgba> paint;
  std::vector<float> values;
  gpu->contextThread().call([&] {
    relief = texelsIn<Relief>(tile, 0);
    paint = texelsIn<Rgba>(tile, tile.onDevice->paintOffset);
    values = texelsIn<float>(tile, tile.onDevice->valuesOffset);
  });
  EXPECT_EQ(values, expected.values);
  for (std::size_t i = 0; i < relief.size(); ++i) {
    ASSERT_EQ(relief[i].height, expected.relief[i].height);
    ASSERT_EQ(relief[i].shore, expected.relief[i].shore);
    ASSERT_EQ(relief[i].slopeEast, expected.relief[i].slopeEast);
    ASSERT_EQ(relief[i].slopeNorth, expected.relief[i].slopeNorth);
    ASSERT_EQ(paint[i], expected.paint[i]);
  }
}

}  // namespace skerry
