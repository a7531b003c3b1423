#include <gmock/gmock.h>

#include "engine/recipe/presets.h"
#include "engine/recipe/scatter_sampler.h"
#include "support/drawn_checks.h"

namespace skerry {
namespace {

// A range along y = 0, whose flanks ease from about 50° to a level plain at y = ±800.
Plan withRange(std::string_view layers, double plain = 20) {
  return overPlain(plain, fmt::format(R"({{"type": "shape", "kind": "ridge", "center": [-9000, 0],
      "end": [9000, 0], "radius": 800, "elevation": 500, "roughness": 0}}{}{})",
                                      layers.empty() ? "" : ",", layers));
}

std::vector<float> eastward(const Plan& plan, double y, std::string_view channel = "height") {
  std::vector<Vec2> places;
  for (int x = -1500; x < 1500; ++x) places.push_back({1.0 * x, y});
  return valuesAt(places, plan, channel);
}

std::vector<float> northward(const Plan& plan, double x, std::string_view channel = "height") {
  std::vector<Vec2> places;
  places.reserve(1000);
  for (int y = 0; y < 1000; ++y) places.push_back({x, 1.0 * y});
  return valuesAt(places, plan, channel);
}

double meanValue(const std::vector<float>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double spreadOfValues(const std::vector<float>& values) {
  return std::ranges::max(values) - std::ranges::min(values);
}

TEST(Detail, ThatIsTooFineToErodeIsRefusedRatherThanBakedForHours) {
  for (const char* fine : {R"({"type": "scree", "size": 4})",
                           R"({"type": "gabor_erosion", "style": "braided", "wavelength": 40},
                              {"type": "smooth", "radius": 40})"}) {
    EXPECT_THAT(
        [&] {
          withRange(fmt::format(R"({}, {{"type": "watersheds", "basin_size": 32768}})", fine));
        },
        testing::ThrowsMessage<InputError>(testing::HasSubstr("move fine detail")));
  }
  EXPECT_NO_THROW(withRange(R"({"type": "smooth"}, {"type": "watersheds", "basin_size": 32768})"));
}

TEST(Crags, BreakSteepGroundAndLeaveGentleGroundToTheSoil) {
  const Plan plan = withRange(R"({"type": "crags", "size": 30})");
  EXPECT_GT(spreadOfValues(eastward(plan, 200)), 8);
  EXPECT_GT(meanValue(eastward(plan, 200, "outcrop")), 0.5);
  EXPECT_LT(spreadOfValues(eastward(plan, 1500)), 0.5);
  EXPECT_EQ(meanValue(eastward(plan, 1500, "outcrop")), 0);
}

TEST(Strata, StepASlopeUnevenlyAndTilt) {
  const auto bedded = [](double tilt) {
    return withRange(
        fmt::format(R"({{"type": "strata", "thickness": 20, "strength": 1, "tilt": {}}})", tilt));
  };
  const std::vector<float> slopes = northward(bedded(0), 0, "slope");
  EXPECT_GT(spreadOfValues({slopes.begin() + 150, slopes.begin() + 300}), 25);
  // Along one contour, level beds show one or two tones, and tilted ones many.
  const auto tonesAlong = [&](double tilt) {
    const std::vector<float> tones = eastward(bedded(tilt), 200, "strata");
    return std::set<float>(tones.begin(), tones.end()).size();
  };
  EXPECT_GT(tonesAlong(20), 3 * tonesAlong(0));
}

TEST(Scree, LiesAtItsAngleOfRestUnderCliffs) {
  for (const double angle : {27, 35}) {
    const Plan plan = withRange(
        fmt::format(R"({{"type": "scree", "size": 150, "amount": 1, "angle": {}}})", angle));
    const Raster raster({0, 450}, 3000, 600, 180);
    const std::vector<float> heights = valuesOn(raster, plan.program("height"));
    const std::vector<float> bare = valuesOn(raster, withRange("").program("height"));
    const std::vector<float> slopes = valuesOn(raster, plan.program("slope"));
    std::vector<float> deep;
    for (std::size_t i = 0; i < heights.size(); ++i) {
      if (heights[i] > bare[i] + 2) deep.push_back(slopes[i]);
    }
    ASSERT_GT(deep.size(), 500U);
    std::ranges::sort(deep);
    EXPECT_NEAR(deep[deep.size() / 2], angle, 2);
    EXPECT_EQ(meanValue(eastward(plan, 1200, "scree")), 0);
  }
}

TEST(Snow, LiesAboveItsLineLongerOnNorthFacesAndSlidesOffSteepOnes) {
  const Plan plan = withRange(R"({"type": "snow", "snow_line": 150, "depth": 2, "slope": 85})");
  EXPECT_GT(meanValue(eastward(plan, 150, "snow")), 0.95);
  EXPECT_NEAR(meanValue(eastward(plan, 150)) - meanValue(eastward(withRange(""), 150)), 2, 0.3);
  EXPECT_EQ(meanValue(eastward(plan, 1200, "snow")), 0);
  EXPECT_GT(meanValue(eastward(plan, 440, "snow")), meanValue(eastward(plan, -440, "snow")) + 0.3);
  const Plan sliding = withRange(R"({"type": "snow", "snow_line": -900, "slope": 35})");
  EXPECT_LT(meanValue(eastward(sliding, 200, "snow")), 0.05);
  EXPECT_GT(meanValue(eastward(sliding, 700, "snow")), 0.95);
}

TEST(Snow, SettlesInHollows) {
  const Plan plan = overHills(R"({"type": "gabor_erosion"}, {"type": "snow", "snow_line": 300})");
  const Raster raster({}, 4000, 150, 150);
  const std::vector<float> ridge = valuesOn(raster, plan.program("ridge"));
  const std::vector<float> snow = valuesOn(raster, plan.program("snow"));
  const std::vector<float> height = valuesOn(raster, plan.program("height"));
  std::array<std::vector<float>, 2> cover;
  for (std::size_t i = 0; i < snow.size(); ++i) {
    if (std::abs(ridge[i]) > 0.3 && std::abs(height[i] - 300) < 12)
      cover[ridge[i] > 0 ? 1 : 0].push_back(snow[i]);
  }
  EXPECT_GT(meanValue(cover[0]), meanValue(cover[1]) + 0.15);
}

TEST(Shores, AreBeachesOnGentleLandAndCliffsOnSteep) {
  const std::string shores = R"({"type": "shores", "cliff_height": 30})";
  const auto metresWithin = [](const Plan& plan, float low, float high) {
    return std::ranges::count_if(northward(plan, 0), [&](float h) { return h > low && h < high; });
  };
  EXPECT_GT(metresWithin(withRange(shores, -3), 0, 1), 2 * metresWithin(withRange("", -3), 0, 1));
  EXPECT_LT(metresWithin(withRange(shores, -200), 2, 18),
            metresWithin(withRange("", -200), 2, 18) / 2);
  EXPECT_EQ(valueAt({0, 100}, withRange(shores, -3)), valueAt({0, 100}, withRange("", -3)));
}

TEST(Detail, NeitherTearsTheGroundNorTouchesARiver) {
  const std::string rivers =
      R"({"type": "noise", "id": "steep", "wavelength": 1100, "amplitude": 200, "octaves": 2},
      {"type": "watersheds", "basin_size": 4096, "cell_size": 16}, {"type": "rivers", "catchment": 0.05})";
  const Plan before = overHills(rivers);
  for (const char* type : {"shores", "strata", "crags", "scree", "snow"}) {
    SCOPED_TRACE(type);
    const Plan after = overHills(fmt::format(R"({}, {{"type": "{}"}})", rivers, type));
    const Raster raster({}, 2400, 300, 300);
    const std::vector<float> river = valuesOn(raster, before.program("river"));
    const std::vector<float> was = valuesOn(raster, before.program("height"));
    const std::vector<float> is = valuesOn(raster, after.program("height"));
    ASSERT_GT(std::ranges::count(river, 1), 200);
    for (std::size_t i = 0; i < is.size(); ++i) {
      ASSERT_TRUE(river[i] < 1 || is[i] == was[i]);
      ASSERT_TRUE(is[i] >= was[i] || was[i] < 100) << "no lake's rim is lowered";
    }
    // A tear would keep its height however close the samples are.
    const std::vector<float> line = valuesOn(Raster({}, 2400, 120001, 2), after.program("height"));
    for (int i = 1; i < 120001; ++i) ASSERT_LT(std::abs(line[i] - line[i - 1]), 0.4) << i;
  }
}

TEST(RiverBars, NarrowTheWaterInPlacesAndAreGravel) {
  const auto riverWith = [](double bars) {
    return overHills(fmt::format(R"({{"type": "watersheds", "basin_size": 4096, "cell_size": 16}},
        {{"type": "rivers", "bars": {}}}, {{"type": "biomes"}})",
                                 bars));
  };
  const Raster raster({}, 2400, 500, 500);
  const auto depths = [&](const Plan& plan) {
    std::vector<float> water = valuesOn(raster, plan.program("water_level"));
    std::ranges::transform(water, valuesOn(raster, plan.program("height")), water.begin(),
                           std::minus());
    return water;
  };
  const std::vector<float> plain = depths(riverWith(0));
  const std::vector<float> barred = depths(riverWith(1));
  const std::vector<float> gravel = valuesOn(raster, riverWith(1).program("material_gravel"));
  std::vector<float> onBars;
  for (std::size_t i = 0; i < plain.size(); ++i) {
    if (plain[i] > 0 && barred[i] <= 0) onBars.push_back(gravel[i]);
  }
  ASSERT_GT(onBars.size(), 100U);
  EXPECT_GT(meanValue(onBars), 0.7);
}

TEST(Materials, FollowTheLandAndSumToOne) {
  const Plan plan = withRange(R"({"type": "crags"}, {"type": "biomes", "patchiness": 1},
                                 {"type": "scatter", "patchiness": 0})");
  EXPECT_GT(meanValue(eastward(plan, 200, "material_rock")), 0.5);
  EXPECT_EQ(meanValue(eastward(plan, 1500, "material_rock")), 0);
  std::vector<float> sums(1000);
  int count = 0;
  for (const Channel& channel : plan.channels()) {
    if (!channel.name.starts_with("material_")) continue;
    std::ranges::transform(sums, northward(plan, 0, channel.name), sums.begin(), std::plus());
    ++count;
  }
  EXPECT_EQ(count, 8);
  EXPECT_THAT(sums, testing::Each(testing::FloatNear(1, 1e-5F)));

  std::vector<Vec2> trees;
  for (const ScatterItem& tree :
       ScatterSampler(plan).itemsIn(0, {{-900, 1000}, {900, 2000}}, sharedCpu()))
    trees.push_back(tree.place);
  EXPECT_GT(meanValue(valuesAt(trees, plan, "material_forest")), 0.75);
}

TEST(Materials, AreAllInEveryNewPreset) {
  for (const std::string& name : presetNames()) {
    if (isClassicPreset(name)) continue;
    const Plan plan(*findPreset(name));
    for (const char* material :
         {"grass", "forest", "soil", "sand", "rock", "snow", "scree", "gravel"})
      EXPECT_NO_THROW(plan.channel(fmt::format("material_{}", material))) << name;
  }
  EXPECT_FALSE(isClassicPreset(showcasePreset));
  EXPECT_TRUE(isClassicPreset("island"));
}

TEST(Horizons, GiveTheOcclusionAndCurvatureOfKnownShapes) {
  const Plan range = withRange("");
  EXPECT_EQ(valueAt({0, 3000}, range, "occlusion"), 1);
  EXPECT_EQ(valueAt({0, 3000}, range, "curvature"), 0);
  EXPECT_GT(valueAt({}, range, "curvature"), 0.3);
  // The bottom of a bowl whose rim stands at most about 45° over it sees half the sky's light.
  const Plan bowl =
      overPlain(500, R"({"type": "shape", "radius": 400, "elevation": -320, "roughness": 0})");
  double steepest = 0;
  for (const double away : {64, 128, 256})
    steepest = std::max(steepest, (valueAt({away, 0}, bowl) - valueAt({}, bowl)) / away);
  EXPECT_NEAR(valueAt({}, bowl, "occlusion"), 1 / (1 + steepest * steepest), 0.03);
  EXPECT_LT(valueAt({}, bowl, "curvature"), -0.5);

  const Raster raster({7, 3}, 300, 9, 9);
  EXPECT_EQ(valuesOn(raster, bowl.program("occlusion"))[40], valueAt({7, 3}, bowl, "occlusion"));
}

}  // namespace
}  // namespace skerry
