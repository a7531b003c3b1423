#include <gtest/gtest.h>

#include <numbers>

#include "engine/recipe/presets.h"
#include "support/registry_cases.h"

namespace skerry {

TEST(Plan, BlendsAsNamed) {
  const std::pair<const char*, float> modes[] = {{"add", 10}, {"subtract", 2}, {"multiply", 24},
                                                 {"min", 4},  {"max", 6},      {"replace", 4}};
  for (const auto& [mode, expected] : modes) {
    EXPECT_EQ(
        valueOfLayers(fmt::format(
            R"({{"type": "constant", "value": 6}}, {{"type": "constant", "value": 4, "blend": "{}"}})",
            mode)),
        expected)
        << mode;
  }
}

TEST(Plan, AMaskFadesALayerAndIsClamped) {
  for (const auto& [mask, expected] : {std::pair{-3.0, 10.0F}, {0.25, 30.0F}, {7.0, 90.0F}}) {
    EXPECT_EQ(valueOfLayers(fmt::format(R"({{"type": "constant", "value": {}, "output": "m"}},
        {{"type": "constant", "value": 10}}, {{"type": "constant", "value": 80, "mask": "m"}})",
                                        mask)),
              expected);
  }
}

TEST(Plan, AMutedLayerLeavesItsChannelAtZero) {
  EXPECT_EQ(valueOfLayers(R"({"type": "constant", "value": 1, "output": "m", "enabled": false},
                             {"type": "constant", "value": 80, "mask": "m"})"),
            0);
}

TEST(Plan, MutingALayerIsLikeDeletingItButKeepsItsReadersWorking) {
  const auto colorHash = [](const char* layers) {
    return Plan(recipeOfLayers(layers)).program("color").hash();
  };
  EXPECT_EQ(
      colorHash(R"({"type": "noise"}, {"type": "climate", "enabled": false}, {"type": "biomes"})"),
      colorHash(R"({"type": "noise"}, {"type": "biomes"})"));
  EXPECT_EQ(valueOfLayers(R"({"type": "biomes", "enabled": false},
                             {"type": "constant", "value": 8, "mask": "material_rock"})"),
            0);
}

TEST(Plan, ErosionFollowsTheSmoothIslandsUnlessSomethingElseHasShapedThem) {
  const auto heightHash = [](const char* before, const char* guide) {
    const std::string layers =
        fmt::format(R"({}, {{"type": "gabor_erosion", "guide": "{}"}})", before, guide);
    return Plan(recipeOfLayers(layers)).program("height").hash();
  };
  const char* islands =
      R"({"type": "islands"}, {"type": "islands", "layout": "endless", "blend": "max"})";
  EXPECT_EQ(heightHash(islands, ""), heightHash(islands, "island_base"));
  for (const char* shaped :
       {R"({"type": "islands"}, {"type": "shape"})", R"({"type": "shape"}, {"type": "islands"})"}) {
    EXPECT_EQ(heightHash(shaped, ""), heightHash(shaped, "height"));
  }
}

TEST(Plan, IslandsInAnotherChannelLeaveTheTerrainAlone) {
  const auto colorHash = [](const char* between) {
    const std::string layers = fmt::format(R"({{"type": "islands"}}, {} {{"type": "gabor_erosion"}},
        {{"type": "rivers"}}, {{"type": "climate"}}, {{"type": "biomes"}})",
                                           between);
    return Plan(recipeOfLayers(layers)).program("color").hash();
  };
  EXPECT_EQ(colorHash(R"({"type": "islands", "output": "side", "size": 3000},)"), colorHash(""));
}

TEST(Plan, LayersThatLoseTheirSourceDoNothing) {
  EXPECT_EQ(valueOfLayers(R"({"type": "image", "output": "m"},
                             {"type": "constant", "value": 80, "mask": "m"})"),
            0);
  const std::string drained = R"({"type": "islands"}, {"type": "rivers"})";
  const std::string muted = R"(, {"type": "islands", "enabled": false}, {"type": "rivers"})";
  EXPECT_EQ(Plan(recipeOfLayers(drained + muted)).program("height").hash(),
            Plan(recipeOfLayers(drained)).program("height").hash());
}

TEST(Plan, AMaskSwitchesBiomeIdsInAnyChannel) {
  const auto idUnder = [](double mask) {
    return valueOfLayers(fmt::format(R"({{"type": "constant", "value": 300}},
        {{"type": "constant", "value": {}, "output": "m"}},
        {{"type": "biomes", "output": "ids", "mask": "m"}})",
                                     mask),
                         "ids");
  };
  EXPECT_GT(idUnder(1), 0);
  EXPECT_EQ(idUnder(0.6), idUnder(1));
  EXPECT_EQ(idUnder(0.4), 0);
}

TEST(Plan, AnIslandRisesWholeWithTheSea) {
  Recipe recipe =
      recipeOfLayers(R"({"type": "islands", "cells": 1000}, {"type": "gabor_erosion"})");
  const Raster raster({}, 5000, 60, 60);
  const std::vector<float> low = valuesOn(raster, Plan(recipe).program("height"));
  applyAssignment(recipe, "world.sea_level=500");
  const std::vector<float> high = valuesOn(raster, Plan(recipe).program("height"));
  for (std::size_t i = 0; i < low.size(); ++i) ASSERT_NEAR(high[i] - low[i], 500, 0.1);
}

TEST(Plan, ALayerIsSeededByItsIdAndNotByItsPlaceOrLabel) {
  const float alone = valueOfLayers(R"({"id": "a", "type": "noise"})");
  EXPECT_EQ(valueOfLayers(R"({"id": "b", "type": "noise", "output": "other"},
                             {"id": "a", "type": "noise", "label": "Hills"})"),
            alone);
  EXPECT_NE(valueOfLayers(R"({"id": "b", "type": "noise"})"), alone);
  EXPECT_NE(valueAt({}, Plan(recipeOfLayers(R"({"id": "a", "type": "noise"})", 2))), alone);
}

TEST(Plan, SlopeAndNormalAreTakenOverTheWorldsStep) {
  Recipe recipe = recipeOfLayers(R"({"type": "noise", "wavelength": 300, "octaves": 5})");
  applyAssignment(recipe, "world.slope_step=10");
  const Plan plan(recipe);
  for (int i = 0; i < 50; ++i) {
    const Vec2 place{i * 37.0, i * -91.0};
    const double east =
        (valueAt(place + Vec2{5, 0}, plan) - valueAt(place - Vec2{5, 0}, plan)) / 10;
    const double north =
        (valueAt(place + Vec2{0, 5}, plan) - valueAt(place - Vec2{0, 5}, plan)) / 10;
    const double size = std::hypot(east, north, 1.0);
    EXPECT_NEAR(valueAt(place, plan, "slope"),
                std::atan(std::hypot(east, north)) * 180 / std::numbers::pi, 1e-4);
    EXPECT_NEAR(valueAt(place, plan, "normal_x"), -east / size, 1e-6);
    EXPECT_NEAR(valueAt(place, plan, "normal_y"), -north / size, 1e-6);
    EXPECT_NEAR(valueAt(place, plan, "normal_z"), 1 / size, 1e-6);
  }
}

TEST(Plan, ACustomChannelsRangeHoldsItsValues) {
  const Plan plan(recipeOfLayers(R"({"type": "noise", "output": "c", "amplitude": 8, "octaves": 3},
                                    {"type": "constant", "output": "c", "value": 4})"));
  EXPECT_EQ(plan.channel("c").range, (Range{-10, 18}));
}

TEST(Presets, StayWithinTheirHeightRangesOverManySeeds) {
  ASSERT_GE(presetNames().size(), 8U);
  for (const std::string& name : presetNames()) {
    Recipe recipe = *findPreset(name);
    EXPECT_TRUE(presetSummary(name).ends_with('.')) << name;
    const World world = worldOf(recipe);
    for (recipe.seed = 1; recipe.seed <= 5; ++recipe.seed) {
      // Simulated erosion is slow, so most seeds get its coarser levels, and must leave room.
      const bool isCoarse = recipe.seed > 1 && Plan(recipe).hasOverlay("Basins");
      const double room = isCoarse ? (world.heightMax - world.heightMin) / 50 : 0;
      const Raster raster({}, recipe.region.number("extent"), 384, 384);
      const std::vector<float> heights =
          sharedCpu().sample(Plan(recipe).program("height"), RasterSamples(raster).grid(),
                             isCoarse ? 4 * raster.step() : 0);
      const auto [low, high] = std::minmax_element(heights.begin(), heights.end());
      EXPECT_GE(*low, world.heightMin + room) << name << ", seed " << recipe.seed;
      EXPECT_LE(*high, world.heightMax - room) << name << ", seed " << recipe.seed;
      EXPECT_GT(*high - *low, (world.heightMax - world.heightMin) / 5) << name;
    }
  }
}

}  // namespace skerry
