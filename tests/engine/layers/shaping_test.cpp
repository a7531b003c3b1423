#include <gtest/gtest.h>

#include "support/sampling.h"

namespace skerry {
namespace {

float shaped(double height, std::string_view layer, std::string_view channel = "height") {
  return valueOfLayers(fmt::format(R"({{"type": "constant", "value": {}}}, {})", height, layer),
                       channel);
}

}  // namespace

TEST(CurveLayer, FollowsTheCurveAndExtendsOrHoldsItsEnds) {
  const char* points = R"("type": "curve", "points": [[0, 10], [100, 20], [200, 220]])";
  const auto segments = curveSegments({{0, 10}, {100, 20}, {200, 220}}, true);
  for (const double height : {0.0, 33.0, 100.0, 170.0, 200.0}) {
    EXPECT_NEAR(shaped(height, fmt::format("{{{}}}", points)), evaluateCurve(segments, height),
                1e-4);
  }
  EXPECT_NEAR(shaped(150, fmt::format(R"({{{}, "smooth": false}})", points)), 120, 1e-4);
  EXPECT_NEAR(shaped(-100, fmt::format("{{{}}}", points)), 0, 1e-4);
  EXPECT_NEAR(shaped(300, fmt::format("{{{}}}", points)), 420, 1e-4);
  EXPECT_EQ(shaped(300, fmt::format(R"({{{}, "ends": "hold"}})", points)), 220);
}

TEST(RemapLayer, StretchesFlipsAndClamps) {
  const char* keys =
      R"("type": "remap", "from_low": 200, "from_high": 100, "to_low": 0, "to_high": 1)";
  EXPECT_NEAR(shaped(125, fmt::format("{{{}}}", keys)), 0.75, 1e-6);
  EXPECT_NEAR(shaped(0, fmt::format("{{{}}}", keys)), 2, 1e-6);
  EXPECT_EQ(shaped(0, fmt::format(R"({{{}, "clamp": true}})", keys)), 1);
}

TEST(TerraceLayer, MakesFlatTreadsAndNeverTurnsASlopeOver) {
  const char* terrace = R"({"type": "terrace", "step": 50, "sharpness": 0.6, "offset": 5})";
  EXPECT_NEAR(shaped(47, terrace), 55, 1e-4);
  EXPECT_NEAR(shaped(66, terrace), 55, 1e-4);
  EXPECT_NEAR(shaped(-40, terrace), -45, 1e-4);
  EXPECT_NEAR(shaped(80, terrace), 80, 1e-3);
  for (int height = -60; height < 60; ++height)
    EXPECT_LE(shaped(height, terrace), shaped(height + 1, terrace) + 1e-4);
}

TEST(MaskLayer, SelectsByHeight) {
  const char* mask = R"({"type": "mask", "low": 100, "high": 200, "fade": 20})";
  const std::pair<double, double> cases[] = {{79, 0},  {90, 0.5},  {100, 1},
                                             {200, 1}, {210, 0.5}, {221, 0}};
  for (const auto& [height, expected] : cases)
    EXPECT_NEAR(shaped(height, mask, "selection"), expected, 1e-6);
  EXPECT_EQ(shaped(150, R"({"type": "mask", "invert": true})", "selection"), 0);
}

TEST(MaskLayer, SelectsBySlope) {
  const Plan plan(recipeOfLayers(R"({"type": "noise", "amplitude": 200},
                                    {"type": "mask", "by": "slope", "slope_low": 30, "slope_fade": 0})"));
  const Raster raster({}, 3000, 50, 50);
  const std::vector<float> slopes = valuesOn(raster, plan.program("slope"));
  const std::vector<float> mask = valuesOn(raster, plan.program("selection"));
  for (std::size_t i = 0; i < mask.size(); ++i) ASSERT_EQ(mask[i], slopes[i] >= 30 ? 1 : 0);
  EXPECT_GT(std::count(mask.begin(), mask.end(), 1), 500);
}

TEST(ShapeLayer, RaisesAPeakOrARidgeAndNothingBeyond) {
  const Plan peak(recipeOfLayers(
      R"({"type": "shape", "center": [9e8, -40], "radius": 500, "elevation": 300, "roughness": 0})"));
  EXPECT_NEAR(valueAt({9e8, -40}, peak), 300, 1e-3);
  EXPECT_GT(valueAt({9e8 + 490, -40}, peak), 0);
  EXPECT_EQ(valueAt({9e8 + 501, -40}, peak), 0);
  EXPECT_EQ(valueAt({-9e8, 9e8}, peak), 0);

  const Plan ridge(
      recipeOfLayers(R"({"type": "shape", "kind": "ridge", "end": [3000, 4000], "radius": 400})"));
  EXPECT_NEAR(valueAt({1500, 2000}, ridge), 200, 1e-2);
  EXPECT_EQ(valueAt({3000, 0}, ridge), 0);
}

TEST(ShapeLayer, LevelsASiteExactlyAndLeavesTheRest) {
  const Plan hills(recipeOfLayers(R"({"type": "noise"})"));
  const Plan town(recipeOfLayers(R"({"type": "noise"},
      {"type": "shape", "kind": "flatten", "radius": 200, "falloff": 100, "elevation": 42.5})"));
  for (const Vec2 place : {Vec2{0, 0}, Vec2{199, 0}, Vec2{-140, 140}})
    EXPECT_EQ(valueAt(place, town), 42.5);
  EXPECT_EQ(valueAt({0, 400}, town), valueAt({0, 400}, hills));
}

}  // namespace skerry
