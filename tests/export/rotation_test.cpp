#include "support/export_fixture.h"

namespace skerry {
namespace {

using RotatedRegions = ExportTest;

TEST_F(RotatedRegions, AQuarterTurnPutsEastAtTheTop) {
  setSize(65, 65);
  write("upright.r32");
  request.map = "normal";
  write("upright.tif");
  set("region.rotation=90");
  write("turned.tif");
  request.map = "height";
  write("turned.r32");
  const auto upright = arrayIn<float>("upright.r32");
  const auto turned = arrayIn<float>("turned.r32");
  const auto uprightNormals = readWithGdal("upright.tif");
  const auto turnedNormals = readWithGdal("turned.tif");
  for (std::size_t i = 0; i < turned.size(); ++i) {
    const std::size_t same = i % 65 * 65 + 64 - i / 65;
    ASSERT_EQ(turned[i], upright[same]);
    // What leant east now leans up the picture, and what leant south leans to the right.
    ASSERT_NEAR(turnedNormals[3 * i + 1], uprightNormals[3 * same], 1e-6);
    ASSERT_NEAR(turnedNormals[3 * i], -uprightNormals[3 * same + 1], 1e-6);
  }
}

TEST_F(RotatedRegions, GdalFindsEachSampleAtItsPlaceInTheWorld) {
  set("region.rotation=-37");
  setSize(129, 70);
  request.engine = Engine::Gis;
  const Plan plan(request.recipe);
  for (const Format format : {Format::Tiff, Format::Png}) {
    request.format = format;
    write("out");
    const std::string file = "out/height." + formatInfo(format).extension;
    Vec2 place;
    std::istringstream(outputOf("echo 100.5 20.5 | gdaltransform " + file)) >> place.x >> place.y;
    EXPECT_NEAR(readWithGdal("out/height.tif")[20 * 129 + 100],
                cpu.sampleAt(plan.program("height"), {&place, 1})[0], 1e-3)
        << file;
  }
}

TEST_F(RotatedRegions, TilesMatchOneFileBitForBit) {
  set("region.rotation=200.5");
  setSize(199, 99);
  write("whole.r32");
  request.tiles = Tiling{.columns = 2, .rows = 1};
  request.format = Format::R32;
  setSize(100, 99);
  write("tiles");
  const auto whole = arrayIn<float>("whole.r32");
  const auto east = arrayIn<float>("tiles/height_x1_y0.r32");
  for (std::size_t i = 0; i < east.size(); ++i)
    ASSERT_EQ(east[i], whole[i / 100 * 199 + 99 + i % 100]);
}

TEST_F(RotatedRegions, AreRefusedWhereTheyCannotBeWritten) {
  set("region.rotation=45");
  EXPECT_THAT(refusal("a.asc"), HasSubstr("rotated"));
  set("region.center=999998000,0");
  set("region.extent=3900");
  EXPECT_THAT(refusal("a.png"), HasSubstr("world"));
}

TEST_F(RotatedRegions, AnUprightAscFileHasExactHeightsInTheirPlaces) {
  write("a.asc");
  write("a.tif");
  EXPECT_EQ(readWithGdal("a.asc"), probe());
  const auto originOf = [&](const char* file) {
    return outputOf(fmt::format("gdalinfo {} | grep -E 'Origin|Pixel Size'", file));
  };
  EXPECT_EQ(originOf("a.asc"), originOf("a.tif"));
}

}  // namespace
}  // namespace skerry
