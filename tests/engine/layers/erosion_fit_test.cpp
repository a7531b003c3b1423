// Erosion on its defaults, whatever lies above it.

#include <gtest/gtest.h>

#include <numbers>

#include "engine/layers/image.h"
#include "engine/layers/layer_context.h"
#include "engine/recipe/presets.h"
#include "support/sampling.h"

namespace skerry {
namespace {

constexpr const char* plainErosion = R"({"type": "gabor_erosion"})";
constexpr const char* sevenRidgedOctaves = R"({"type": "constant", "value": 900},
    {"type": "noise", "wavelength": 7000, "amplitude": 700, "fractal": "ridged", "octaves": 7})";

std::vector<float> fitted(const Raster& raster, std::string_view land,
                          std::string_view erosion = "", std::string_view channel = "height") {
  const std::string layers = fmt::format("{}{}{}", land, erosion.empty() ? "" : ",", erosion);
  return valuesOn(raster, Plan(newRecipeOfLayers(layers)).program(channel));
}

// Between neighbours, as rise over run.
double steepestStep(const Raster& raster, const std::vector<float>& heights) {
  const std::size_t width = raster.width();
  double rise = 0;
  for (std::size_t i = width; i < heights.size(); ++i) {
    rise = std::max<double>(rise, std::abs(heights[i] - heights[i - width]));
    if (i % width > 0) rise = std::max<double>(rise, std::abs(heights[i] - heights[i - 1]));
  }
  return rise / raster.step();
}

// Samples that are lower than all eight around them.
int countHollows(const std::vector<float>& heights, int side) {
  int count = 0;
  for (int j = 1; j + 1 < side; ++j) {
    for (int i = 1; i + 1 < side; ++i) {
      int higher = 0;
      for (int k = 0; k < 9; ++k) {
        higher += heights[(j + k / 3 - 1) * side + i + k % 3 - 1] > heights[j * side + i] ? 1 : 0;
      }
      count += higher == 8 ? 1 : 0;
    }
  }
  return count;
}

double averageOf(const std::vector<float>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

// How many times a profile rises through 0.
int countCrests(const std::vector<float>& profile) {
  int count = 0;
  for (std::size_t i = 1; i < profile.size(); ++i)
    count += profile[i - 1] <= 0 && profile[i] > 0 ? 1 : 0;
  return count;
}

// Ridges that run north, 64 pixels apart, from black to white.
class RidgeImages final : public ImageSource {
 public:
  std::shared_ptr<const Image> load(const std::string& /*path*/,
                                    const ImageOptions& /*options*/) override {
    constexpr int side = 513;
    std::vector<float> values(std::size_t{side} * side);
    for (std::size_t i = 0; i < values.size(); ++i) {
      const double turns = static_cast<double>(i % side) / 64;
      values[i] = static_cast<float>(0.5 + 0.5 * std::sin(2 * std::numbers::pi * turns));
    }
    return std::make_shared<const Image>(side, side, values, ImageUnit::Fraction);
  }
};

}  // namespace

TEST(FittedErosion, DoesNotTearARidgedCrestAsFormat1Does) {
  const std::string layers = R"(
      {"type": "noise", "wavelength": 7000, "amplitude": 700, "fractal": "ridged", "octaves": 2, "gain": 0.3,
       "above_zero": false},
      {"type": "constant", "value": 900},
      {"type": "gabor_erosion", "wavelength": 1100, "octaves": 7, "valley_height": 200, "peak_height": 1800})";
  const Raster raster({-462, -1224}, 512, 513, 513);
  const auto steepest = [&](const Recipe& recipe) {
    return steepestStep(raster, valuesOn(raster, Plan(recipe).program("height")));
  };
  EXPECT_GT(steepest(recipeOfLayers(layers, 0)), 60);
  EXPECT_LT(steepest(newRecipeOfLayers(layers, 0)), 5);
}

TEST(FittedErosion, TearsUnderNoGuide) {
  const char* const guides[] = {
      R"("basis": "cellular", "cellular": "cell_value", "amplitude": 700)",
      R"("fractal": "ridged", "amplitude": 1e6)", R"("octaves": 12, "gain": 1, "amplitude": 700)"};
  const Raster raster({}, 2000, 501, 501);
  for (const char* guide : guides) {
    const std::string land = fmt::format(
        R"({{"type": "constant", "value": 900}}, {{"type": "noise", "output": "g", {}}})", guide);
    for (const char* style : {"branching", "rounded", "braided", "derivative"}) {
      const std::string erosion = fmt::format(
          R"({{"type": "gabor_erosion", "guide": "g", "wavelength": 500, "wear": 0, "style": "{}"}})",
          style);
      // The ground is level, so all of its slope comes from the gullies.
      const double steepest = steepestStep(raster, fitted(raster, land, erosion));
      EXPECT_GT(steepest, 0.5) << guide << style;
      EXPECT_LT(steepest, 6) << guide << style;
    }
  }
}

TEST(FittedErosion, MakesMountainsOfSevenRidgedOctaves) {
  constexpr int side = 400;
  const Raster raster({}, 12000, side, side);
  const std::vector<float> rubble = fitted(raster, sevenRidgedOctaves);
  const std::vector<float> mountains = fitted(raster, sevenRidgedOctaves, plainErosion);
  EXPECT_LT(countHollows(mountains, side), countHollows(rubble, side) / 4);
  // They are the same mountains, and as high.
  const auto centred = [](std::vector<float> values) {
    const auto mean = static_cast<float>(averageOf(values));
    for (float& value : values) value -= mean;
    return values;
  };
  EXPECT_GT(correlationOf(centred(rubble), centred(mountains)), 0.9);
  EXPECT_NEAR(averageOf(mountains), averageOf(rubble), 25);
}

TEST(FittedErosion, WearKeepsTheMeanAndAtZeroLeavesTheNoiseAlone) {
  const Raster raster({}, 400000, 300, 300);
  const std::vector<float> before = fitted(raster, sevenRidgedOctaves);
  const auto worn = [&](int wear) {
    return fitted(raster, sevenRidgedOctaves,
                  fmt::format(R"({{"type": "gabor_erosion", "strength": 0, "wear": {}}})", wear));
  };
  EXPECT_EQ(countDifferingBits(worn(0), before), 0U);
  EXPECT_GT(countDifferingBits(worn(1), before), before.size() / 2);
  EXPECT_NEAR(averageOf(worn(1)), averageOf(before), 8);
}

TEST(FittedErosion, WearSparesOctavesThatAreLargerThanTheGullies) {
  // Even the third octave's hills are over twenty gullies wide.
  const char* land = R"({"type": "noise", "wavelength": 20000, "amplitude": 900, "octaves": 3})";
  const Raster raster({}, 40000, 50, 50);
  const char* erosion = R"({"type": "gabor_erosion", "strength": 0, "wavelength": 150, "wear": 1})";
  EXPECT_EQ(countDifferingBits(fitted(raster, land, erosion), fitted(raster, land)), 0U);
}

TEST(FittedErosion, GivesTheSameLandAtAnySizeAndAltitude) {
  const auto heights = [](double scale, double altitude) {
    const std::string land = fmt::format(
        R"({{"type": "noise", "wavelength": {}, "amplitude": {}, "fractal": "billow", "octaves": 5}},
           {{"type": "remap", "to_low": {}, "to_high": {}}})",
        2000 * scale, 100 * scale, altitude, altitude + 2000);
    return fitted(Raster({}, 4096 * scale, 65, 65), land,
                  R"({"type": "gabor_erosion", "shore_fade": 0})");
  };
  const std::vector<float> small = heights(1, 0);
  const std::vector<float> large = heights(8, 5000);
  for (std::size_t i = 0; i < small.size(); ++i)
    ASSERT_NEAR((large[i] - 5000) / 8, small[i], 0.5) << i;
}

TEST(FittedErosion, TakesItsScaleAndHeightsFromAnImage) {
  for (const double extent : {8000.0, 40000.0}) {
    const double spacing = extent / 8;
    RidgeImages images;
    const Plan plan(
        newRecipeOfLayers(fmt::format(
            R"({{"type": "image", "path": "ridges", "extent": {}, "low": 3000, "high": {}}},
           {{"type": "gabor_erosion", "octaves": 1, "wander": 0}})",
            extent, 3000 + spacing / 4)),
        &images);
    const auto northward = [&](double x) {
      std::vector<Vec2> places(2000);
      for (int i = 0; i < 2000; ++i) places[i] = {x, (i - 1000) * 3 * spacing / 1000};
      return valuesAt(places, plan, "ridge");
    };
    // Along a flank, six spacings long, with four gullies to a spacing.
    EXPECT_NEAR(countCrests(northward(0)), 24, 6) << extent;
    // Level ground is lifted on crests and lowered in troughs, which the heights tell apart.
    const Plan bare(
        newRecipeOfLayers(fmt::format(
            R"({{"type": "image", "path": "ridges", "extent": {}, "low": 3000, "high": {}}})",
            extent, 3000 + spacing / 4)),
        &images);
    const auto change = [&](double x) { return valueAt({x, 0}, plan) - valueAt({x, 0}, bare); };
    EXPECT_GT(change(spacing / 4), spacing / 200);
    EXPECT_LT(change(-spacing / 4), -spacing / 600);
  }
}

TEST(FittedErosion, ErodesAShapeAboveItOnTheIslandPreset) {
  // In the open sea, where the island's own base is level.
  const auto crestsAroundPeak = [](const Recipe& shape) {
    Recipe recipe = *findPreset("island");
    recipe.layers.erase(recipe.layers.begin() + 2, recipe.layers.end());
    recipe.layers.insert(recipe.layers.begin() + 1, shape.layers[0]);
    std::vector<Vec2> ring(600);
    for (int i = 0; i < 600; ++i) {
      const double angle = 2 * std::numbers::pi * i / 600;
      ring[i] = Vec2{20000, 0} + Vec2{std::cos(angle), std::sin(angle)} * 1100;
    }
    return countCrests(valuesAt(ring, Plan(recipe), "ridge"));
  };
  const char* peak =
      R"({"type": "shape", "center": [20000, 0], "radius": 3000, "elevation": 1800})";
  EXPECT_EQ(crestsAroundPeak(recipeOfLayers(peak)), 0);
  // The ring is ten wavelengths round.
  EXPECT_GE(crestsAroundPeak(newRecipeOfLayers(peak)), 7);
}

TEST(FittedErosion, ASmallShapeChangesTheGulliesOnlyNearIt) {
  const char* island = R"({"type": "islands", "cells": 1000})";
  const std::string withHill =
      fmt::format(R"({}, {{"type": "shape", "center": [1500, 0], "radius": 500}})", island);
  const auto changed = [&](Vec2 center) {
    const Raster raster(center, 600, 20, 20);
    return countDifferingBits(fitted(raster, island, plainErosion, "ridge"),
                              fitted(raster, withHill, plainErosion, "ridge"));
  };
  EXPECT_GT(changed({1500, 0}), 200U);
  EXPECT_EQ(changed({-700, 0}), 0U);
}

TEST(FittedErosion, FollowsTheGroundThatALayerDeclares) {
  // Keeps the rough height, and says that the channel `plan` is its smooth twin.
  const LayerType declaring{
      .name = "declaring",
      .parameters = layerParameters("declaring", "height", false, {}),
      .build = [](LayerContext& layer) {
        layer.declareGround(layer.current(), layer.channels().field("plan"), {1200, {100, 900}});
      }};
  const std::string land =
      fmt::format(R"({}, {{"type": "shape", "output": "plan", "radius": 3000, "elevation": 1400}})",
                  sevenRidgedOctaves);
  Recipe recipe = newRecipeOfLayers(land + "," + plainErosion);
  recipe.layers.insert(recipe.layers.end() - 1, Layer(declaring));
  const Raster raster({}, 3000, 40, 40);
  const char* spelledOut = R"({"type": "gabor_erosion", "guide": "plan", "wavelength": 300,
      "valley_height": 100, "peak_height": 900, "wear": 0})";
  EXPECT_EQ(countDifferingBits(valuesOn(raster, Plan(recipe).program("height")),
                               fitted(raster, land, spelledOut)),
            0U);
}

}  // namespace skerry
