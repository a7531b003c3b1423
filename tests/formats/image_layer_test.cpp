#include <cmath>

#include "engine/core/hash.h"
#include "gpu/gpu_backend.h"
#include "support/export_fixture.h"

namespace skerry {
namespace {

class ImageLayer : public ExportTest {
 protected:
  static constexpr int columns = 23;
  static constexpr int rows = 14;

  ImageLayer() {
    Random random(3);
    for (float& pixel : pixels) pixel = static_cast<float>(random.uniform(-900, 900));
    setSize(columns, rows);
  }

  /// Puts the pixels over ground at 5 m, and the region over the pixels.
  void place(Vec2 center, double extent, const std::string& more = "") {
    put("a.r32", asBytes(pixels));
    setLayers(fmt::format(R"({{"type": "constant", "value": 5}},
        {{"id": "half", "type": "constant", "value": 0.5, "output": "half"}},
        {{"type": "image", "path": "a.r32", "raw_width": {}, "center": [{}, {}], "extent": {},
          "blend": "replace"{}}})",
                          columns, center.x, center.y, extent, more));
    request.recipe.region.set("center", center);
    request.recipe.region.set("extent", extent);
  }

  /// At a place given in pixels, for an image placed at the origin with pixels of 8 m.
  float heightAt(double column, double row) const {
    const Coordinate x = toCoordinate(8 * (column - (columns - 1) / 2.0));
    const Coordinate y = toCoordinate(8 * ((rows - 1) / 2.0 - row));
    const Plan plan = RecipeCompiler().compile(request.recipe, "");
    return cpu.sample(plan.program("height"), Samples::points({&x, 1}, {&y, 1}))[0];
  }

  static constexpr double eightMetrePixels = 8 * (columns - 1);
  std::vector<float> pixels = std::vector<float>(std::size_t{columns} * rows);
};

TEST_F(ImageLayer, IsExactAtPixelCentresAnywhere) {
  for (const Vec2 center : {Vec2{0, 0}, Vec2{-0.1, 1234.567}, Vec2{8.9e8 + 0.3, -8.9e8 - 0.7}}) {
    for (const double extent : {0.023, 1.0, 1000.1, 2.1e8}) {
      place(center, extent);
      EXPECT_EQ(probe(), pixels) << center.x << " " << extent;
    }
  }
}

TEST_F(ImageLayer, MatchesKeysKernelInDoubles) {
  const auto weight = [](double distance) {
    const double d = std::abs(distance);
    if (d < 1) return 1.5 * d * d * d - 2.5 * d * d + 1;
    return d < 2 ? -0.5 * d * d * d + 2.5 * d * d - 4 * d + 2 : 0;
  };
  place({}, eightMetrePixels);
  Random random(4);
  for (int trial = 0; trial < 100; ++trial) {
    const Vec2 at = {random.uniform(1, columns - 2), random.uniform(1, rows - 2)};
    double sum = 0;
    for (int j = 0; j < rows; ++j) {
      for (int i = 0; i < columns; ++i) {
        sum += pixels[j * columns + i] * weight(at.x - i) * weight(at.y - j);
      }
    }
    ASSERT_NEAR(heightAt(at.x, at.y), sum, 0.01);
  }
}

TEST_F(ImageLayer, KeepsAPlaneFlatUpToItsEdgesAndChangesNothingBeyond) {
  for (int j = 0; j < rows; ++j) {
    for (int i = 0; i < columns; ++i) pixels[j * columns + i] = static_cast<float>(10 * i + j);
  }
  place({}, eightMetrePixels);
  EXPECT_NEAR(heightAt(0.25, 0.5), 3, 1e-4);
  EXPECT_NEAR(heightAt(21.75, 12.5), 230, 1e-4);
  for (const Vec2 outside : {Vec2{-0.001, 3}, Vec2{22.001, 3}, Vec2{3, -0.001}, Vec2{3, 13.001}}) {
    EXPECT_EQ(heightAt(outside.x, outside.y), 5);
  }
}

TEST_F(ImageLayer, DoesNotRingAroundNoData) {
  std::fill(pixels.begin(), pixels.end(), 2000.0F);
  for (int j = 4; j < 12; ++j) std::fill_n(&pixels[j * columns + 5], 9, NAN);
  pixels[0] = -3e38F;
  place({}, eightMetrePixels);
  for (const Vec2 beside :
       {Vec2{4.49, 7.3}, Vec2{4.49, 3.49}, Vec2{13.51, 11.2}, Vec2{0.51, 0.2}}) {
    EXPECT_EQ(heightAt(beside.x, beside.y), 2000);
  }
  for (const Vec2 within : {Vec2{4.51, 7.3}, Vec2{9, 8}, Vec2{13.49, 11.49}, Vec2{0, 0}}) {
    EXPECT_EQ(heightAt(within.x, within.y), 5);
  }
}

TEST_F(ImageLayer, HonoursItsMaskAndFeather) {
  std::fill(pixels.begin(), pixels.end(), 105.0F);
  place({}, eightMetrePixels, R"(, "mask": "half", "feather": 32)");
  EXPECT_NEAR(heightAt(0, 6), 5, 1e-3);
  EXPECT_NEAR(heightAt(2, 6), 30, 1e-3);
  EXPECT_NEAR(heightAt(10, 11), 30, 1e-3);
  EXPECT_EQ(heightAt(10, 6), 55);
}

TEST_F(ImageLayer, MirrorsAndMakesQuarterTurnsExactly) {
  struct Case {
    const char* keys;
    bool isUpended;
    int (*pixelAt)(int i, int j);
  };
  const Case cases[] = {
      {R"("mirror": "east_west")", false,
       [](int i, int j) { return j * columns + columns - 1 - i; }},
      {R"("mirror": "north_south")", false,
       [](int i, int j) { return (rows - 1 - j) * columns + i; }},
      {R"("rotation": 90)", true, [](int i, int j) { return (rows - 1 - i) * columns + j; }},
      {R"("mirror": "east_west", "rotation": -90)", true,
       [](int i, int j) { return i * columns + j; }}};
  for (const Vec2 center : {Vec2{-0.1, 1234.567}, Vec2{8.9e8 + 0.3, -8.9e8 - 0.7}}) {
    for (const Case& one : cases) {
      place(center, 1000.1, std::string(", ") + one.keys);
      one.isUpended ? setSize(rows, columns) : setSize(columns, rows);
      request.recipe.region.set("extent", 1000.1 / (columns - 1) * (request.width - 1));
      std::vector<float> expected(pixels.size());
      for (int k = 0; k < columns * rows; ++k)
        expected[k] = pixels[one.pixelAt(k % request.width, k / request.width)];
      EXPECT_EQ(probe(), expected) << one.keys;
    }
  }
}

TEST_F(ImageLayer, TurnsItsTopToAnyBearing) {
  for (int j = 0; j < rows; ++j)
    std::fill_n(&pixels[static_cast<std::size_t>(j) * columns], columns,
                static_cast<float>(1000 - 8 * j));
  place({}, eightMetrePixels, R"(, "rotation": 30)");
  // The plane rises by a metre with each towards the image's top, from 948 m at its centre.
  EXPECT_NEAR(heightAt(11 + 5, 6.5), 948 + 40 * 0.5, 1e-3);
  EXPECT_NEAR(heightAt(11, 6.5 - 5), 948 + 40 * std::sqrt(0.75), 1e-3);
  // One corner has left its place, and lies beyond where the image ended.
  EXPECT_EQ(heightAt(21.9, 0.1), 5);
  EXPECT_GT(heightAt(23, 6.5), 900);
}

TEST_F(ImageLayer, GivesTheSameBitsOnEveryBackEnd) {
  pixels[40] = pixels[41] = pixels[200] = NAN;
  const GpuBackend gpu;
  setSize(301, 190);
  const Vec2 far{-9.9e8, 9.9e8};
  for (const auto& [center, degrees] : {std::pair{Vec2{3, -4}, 0}, {far, 0}, {far, -17}}) {
    place(center, 777.7, fmt::format(R"(, "feather": 50, "rotation": {})", degrees));
    set("region.extent=1000");
    request.output = "out.r32";
    const std::vector<float> expected = probe();
    runExport(request, gpu);
    EXPECT_EQ(arrayIn<float>("out.r32"), expected);
    for (const Target target : supportedTargets()) {
      runExport(request, CpuBackend(std::make_shared<BakeCache>(), target));
      EXPECT_EQ(arrayIn<float>("out.r32"), expected) << targetName(target);
    }
  }
}

}  // namespace
}  // namespace skerry
