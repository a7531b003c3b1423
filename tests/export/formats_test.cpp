#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "support/export_fixture.h"

namespace skerry {
namespace {

using Formats = ExportTest;

std::vector<float> sixteenBitLevels(std::vector<float> heights, double low, double high) {
  for (float& value : heights) {
    value = static_cast<float>(
        std::clamp(std::round((value - low) / (high - low) * 65535), 0.0, 65535.0));
  }
  return heights;
}

TEST_F(Formats, RawFilesHoldTheProbedHeights) {
  // Several blocks across, and several strips down, with remainders.
  setSize(2100, 150);
  const std::vector<float> heights = probe();
  EXPECT_THAT(write("a.r32").warnings, IsEmpty());
  EXPECT_EQ(arrayIn<float>("a.r32"), heights);
  write("a.r16");
  const auto words = arrayIn<std::uint16_t>("a.r16");
  EXPECT_EQ(std::vector<float>(words.begin(), words.end()), sixteenBitLevels(heights, -500, 1500));
}

TEST_F(Formats, GdalReadsThePngAsSixteenBits) {
  // From flat to rough, so that every deflate effort is used.
  for (const char* extent : {"1", "300", "4096", "1e6"}) {
    set(std::string("region.extent=") + extent);
    setSize(700, 150);
    write("a.png");
    EXPECT_EQ(readWithGdal("a.png"), sixteenBitLevels(probe(), -500, 1500)) << extent;
  }
  EXPECT_THAT(outputOf("gdalinfo a.png"),
              AllOf(HasSubstr("Size is 700, 150"), HasSubstr("UInt16")));
}

TEST_F(Formats, GdalPlacesTheGeoTiffInMetres) {
  setSize(129, 65);
  write("a.tif");
  const std::vector<float> heights = probe();
  EXPECT_EQ(readWithGdal("a.tif"), heights);

  const auto info = nlohmann::json::parse(outputOf("gdalinfo -json a.tif"));
  EXPECT_EQ(info["bands"][0]["type"], "Float32");
  // Samples are 32 m apart from (-1748, 324), and the corner lies half a pixel outside.
  EXPECT_EQ(info["geoTransform"], nlohmann::json({-1764, 32, 0, 340, 0, -32}));
  EXPECT_THAT(info["coordinateSystem"]["wkt"].get<std::string>(), HasSubstr("\"metre\",1"));
  EXPECT_FLOAT_EQ(std::stof(outputOf("gdallocationinfo -valonly -geoloc a.tif -1428 260")),
                  heights[2 * 129 + 10]);
}

TEST_F(Formats, OiioReadsTheExrAsFullFloats) {
  setSize(90, 150);
  write("a.exr");
  EXPECT_THAT(outputOf("oiiotool --info a.exr"), HasSubstr("1 channel, float"));
  EXPECT_EQ(readWithOiio("a.exr"), probe());
}

TEST_F(Formats, GiveTheSameBytesOnAnyNumberOfThreads) {
  setSize(2100, 300);
  for (const std::string name : {"a.png", "a.r16", "a.r32", "a.exr", "a.tif"}) {
    request.threads = 1;
    write(name);
    const std::string alone = contentOf(name);
    for (const int threads : {2, 7}) {
      request.threads = threads;
      write(name);
      EXPECT_TRUE(contentOf(name) == alone) << name << " on " << threads;
    }
  }
}

TEST_F(Formats, WriteTheSmallestImage) {
  setSize(2, 1);
  write("a.PNG");
  EXPECT_EQ(readWithGdal("a.PNG"), sixteenBitLevels(probe(), -500, 1500));
}

TEST_F(Formats, CountClampedSamplesButNeverClampFloats) {
  set("world.height_min=-50");
  set("world.height_max=80");
  const std::vector<float> heights = probe();
  const auto outside =
      std::count_if(heights.begin(), heights.end(), [](float h) { return h < -50 || h > 80; });
  ASSERT_GT(outside, 100);
  EXPECT_THAT(write("a.png").warnings,
              ElementsAre(testing::StartsWith(fmt::format("{} height samples", outside))));
  EXPECT_EQ(readWithGdal("a.png"), sixteenBitLevels(heights, -50, 80));
  EXPECT_THAT(write("a.r32").warnings, IsEmpty());
  EXPECT_EQ(arrayIn<float>("a.r32"), heights);
}

TEST_F(Formats, DoNotCountTheEndsOfTheRangeAsClamped) {
  setLayers(R"({"type": "constant", "value": 1500})");
  EXPECT_THAT(write("a.r16").warnings, IsEmpty());
  EXPECT_THAT(arrayIn<std::uint16_t>("a.r16"), testing::Each(65535));
}

TEST_F(Formats, ReportProgressUpToTheEnd) {
  std::vector<double> fractions;
  request.output = "a.glb";
  setSize(200, 200);
  runExport(request, cpu, {.onProgress = [&](double fraction) { fractions.push_back(fraction); }});
  ASSERT_GT(fractions.size(), 3);
  EXPECT_TRUE(std::is_sorted(fractions.begin(), fractions.end()));
  EXPECT_EQ(fractions.back(), 1);
}

TEST_F(Formats, LeaveTheEarlierFileWhenCancelled) {
  setSize(300, 600);
  for (const std::string name : {"a.png", "a.r16", "a.exr", "a.tif", "a.obj", "a.glb"}) {
    put(name, "earlier");
    request.output = name;
    int polls = 0;
    EXPECT_THROW(runExport(request, cpu, {.isCancelled = [&] { return ++polls > 4; }}), Cancelled);
    EXPECT_EQ(contentOf(name), "earlier");
    EXPECT_THAT(namesIn(), ElementsAre(name));
    std::filesystem::remove(name);
  }
}

TEST_F(Formats, AreRefusedBeforeAnythingIsWritten) {
  EXPECT_THAT(refusal("a.jpg"), HasSubstr(".png, .r16"));
  EXPECT_THAT(refusal("a"), HasSubstr("needs an extension"));
  request.format = Format::Exr;
  EXPECT_THAT(refusal("a.png"), HasSubstr("does not end in .exr"));
  request.format.reset();
  request.mesh.water = true;
  EXPECT_THAT(refusal("a.png"), HasSubstr("meshes only"));
  request.mesh = {};
  setSize(1, 1);
  EXPECT_THAT(refusal("a.png"), HasSubstr("too small"));
  setSize(100000, 100000);
  EXPECT_THAT(refusal("a.png"), HasSubstr("tiles"));
  setSize(9, 9);
  set("region.center=1e9,0");
  EXPECT_THAT(refusal("a.png"), HasSubstr("outside the world"));
  EXPECT_THAT(namesIn(), IsEmpty());
}

}  // namespace
}  // namespace skerry
