#include <gtest/gtest.h>

#include <map>
#include <set>

#include "engine/layers/biome.h"
#include "engine/layers/biomes/whittaker.h"
#include "engine/recipe/presets.h"
#include "support/sampling.h"

namespace skerry {
namespace {

const std::string& biomeName(float id) {
  return biomes()[static_cast<std::size_t>(id)].name;
}

std::string flatClimate(double celsius, double centimetres, double height = 100) {
  return fmt::format(R"({{"type": "constant", "value": {}}},
      {{"type": "constant", "output": "temperature", "value": {}}},
      {{"type": "constant", "output": "rainfall", "value": {}}}, {{"type": "biomes"}})",
                     height, celsius, centimetres);
}

// A north-south ridge, 800 m high, on a plain well above the sea.
Plan climateOverRidge(std::string_view keys) {
  return Plan(recipeOfLayers(fmt::format(R"({{"type": "constant", "value": 500}},
      {{"type": "shape", "kind": "ridge", "center": [0, -9000], "end": [0, 9000], "radius": 1500, "elevation": 800, "roughness": 0}},
      {{"type": "climate", "rainfall_variation": 0, {}}})",
                                         keys)));
}

}  // namespace

TEST(Whittaker, GivesTheBiomesOfItsReferencePoints) {
  const std::tuple<double, double, const char*> points[] = {
      {-10, 20, "tundra"},
      {-12, 1, "tundra"},
      {0, 100, "boreal_forest"},
      {10, 20, "temperate_grassland"},
      {12, 70, "woodland"},
      {10, 150, "temperate_seasonal_forest"},
      {12, 240, "temperate_rain_forest"},
      {25, 30, "subtropical_desert"},
      {25, 150, "savanna"},
      {25, 320, "tropical_rain_forest"},
      // Either side of a border between two of its vertices.
      {12.5, 101.9, "woodland"},
      {12.5, 102.1, "temperate_seasonal_forest"},
      {-20, 50, "snow"}};
  for (const auto& [celsius, centimetres, expected] : points) {
    EXPECT_EQ(biomeName(valueOfLayers(flatClimate(celsius, centimetres), "biome")), expected);
  }
  EXPECT_EQ(biomeName(valueOfLayers(flatClimate(10, 150, 1), "biome")), "beach");
  EXPECT_EQ(biomeName(valueOfLayers(flatClimate(10, 150, -1), "biome")), "ocean");
}

TEST(Whittaker, ThePaletteColoursItsOwnBiome) {
  Recipe recipe = recipeOfLayers(flatClimate(25, 150));
  applyAssignment(recipe, "biomes.color_savanna=#c00000");
  const Color color = Color::fromSample(valueAt({}, Plan(recipe), "color"));
  EXPECT_GT(color.red, 150);
  EXPECT_LT(color.green, 50);
}

TEST(Whittaker, TheContinentHasEveryBiomeAndWaterJustWhereItIsWet) {
  const Plan plan(*findPreset("continent"));
  const Raster raster({}, 80000, 700, 700);
  const auto channel = [&](const char* name) { return valuesOn(raster, plan.program(name)); };
  const std::vector<float> ids = channel("biome");
  const std::vector<float> height = channel("height");
  const std::vector<float> water = channel("water_level");
  for (std::size_t i = 0; i < ids.size(); ++i) {
    ASSERT_EQ(ids[i] <= static_cast<float>(Biome::River), water[i] > height[i]);
  }
  const std::set<float> seen(ids.begin(), ids.end());
  EXPECT_EQ(seen.size(), 15U);
  EXPECT_EQ(*seen.rbegin(), static_cast<float>(Biome::TropicalRainForest));
}

TEST(Materials, SumToOneAndFollowTheGround) {
  const Plan plan(*findPreset("island"));
  const Raster raster({}, 9000, 300, 300);
  const std::vector<float> ids = valuesOn(raster, plan.program("biome"));
  std::vector<float> total(ids.size());
  std::map<std::string, std::map<std::string, double>> weightIn;
  for (const std::string& material : materialChannels()) {
    const std::vector<float> weights = valuesOn(raster, plan.program(material));
    for (std::size_t i = 0; i < ids.size(); ++i) {
      ASSERT_GE(weights[i], 0);
      total[i] += weights[i];
      weightIn[biomeName(ids[i])][material] += weights[i];
    }
  }
  for (const float sum : total) ASSERT_NEAR(sum, 1, 1e-5);
  const auto winner = [&](const char* biome) {
    const auto& weights = weightIn.at(biome);
    return std::max_element(weights.begin(), weights.end(),
                            [](const auto& a, const auto& b) { return a.second < b.second; })
        ->first;
  };
  EXPECT_EQ(winner("bare_rock"), "material_rock");
  EXPECT_EQ(winner("snow"), "material_snow");
  EXPECT_EQ(winner("beach"), "material_sand");
  EXPECT_EQ(winner("temperate_seasonal_forest"), "material_forest");
}

TEST(Materials, BlendAcrossABorderThatIdsCrossAtOnce) {
  // Desert meets savanna at 70 cm.
  const auto sand = [](double rain) {
    return valueOfLayers(flatClimate(25, rain), "material_sand");
  };
  EXPECT_NE(valueOfLayers(flatClimate(25, 69.99), "biome"),
            valueOfLayers(flatClimate(25, 70.01), "biome"));
  EXPECT_NEAR(sand(69.99), sand(70.01), 0.01);
  EXPECT_GT(sand(40) - sand(100), 0.3);
}

TEST(Unsquish, WidensABiomeThatIsExtremeInOneValueAndMiddlingInTheOther) {
  // Savanna takes the middling rain of the hottest places.
  const auto savannaShare = [](double strength) {
    const Plan plan(recipeOfLayers(fmt::format(R"({{"type": "constant", "value": 100}},
        {{"type": "climate", "wavelength": 500, "temperature": 19, "temperature_swing": 8, "rainfall": 165,
          "rainfall_variation": 1, "coastal_rain": 0}}, {{"type": "biomes", "unsquish": {}}})",
                                               strength)));
    const Raster raster({}, 40000, 400, 400);
    const std::vector<float> ids = valuesOn(raster, plan.program("biome"));
    const std::vector<float> celsius = valuesOn(raster, plan.program("temperature"));
    double hot = 0;
    double savanna = 0;
    for (std::size_t i = 0; i < ids.size(); ++i) {
      hot += celsius[i] > 23 ? 1 : 0;
      savanna += celsius[i] > 23 && biomeName(ids[i]) == "savanna" ? 1 : 0;
    }
    return savanna / hot;
  };
  EXPECT_GT(savannaShare(1), savannaShare(0) + 0.04);
}

TEST(Climate, CoolsWithHeightAndLatitude) {
  const Plan plan = climateOverRidge(R"("temperature_from": "latitude", "temperature": 10,
      "temperature_swing": 20, "equator": 1000, "pole_distance": 100000, "lapse_rate": 10)");
  EXPECT_NEAR(valueAt({5000, 1000}, plan, "temperature"), 30 - 5, 1e-3);
  EXPECT_NEAR(valueAt({0, 1000}, plan, "temperature"), 30 - 13, 1e-3);
  EXPECT_NEAR(valueAt({5000, 101000}, plan, "temperature"), -10 - 5, 1e-3);
  EXPECT_NEAR(valueAt({5000, -99000}, plan, "temperature"), -10 - 5, 1e-3);
}

TEST(Climate, TheLeeSideIsDryWhicheverWayTheWindBlows) {
  for (const auto& [bearing, windward] : {std::pair{270, -1.0}, {90, 1.0}}) {
    const Plan plan = climateOverRidge(fmt::format(R"("wind_from": {})", bearing));
    const auto rainAt = [&](double x) { return valueAt({x, 0}, plan, "rainfall"); };
    EXPECT_GT(rainAt(500 * windward), 1.1 * rainAt(9000));
    EXPECT_LT(rainAt(-1200 * windward), 0.6 * rainAt(9000));
  }
}

TEST(Climate, CoastsAreWetterThanTheInterior) {
  const Plan plan(recipeOfLayers(R"({"type": "constant", "value": -50},
      {"type": "shape", "kind": "flatten", "radius": 9000, "falloff": 50, "elevation": 300, "roughness": 0},
      {"type": "climate", "rainfall_variation": 0, "rain_shadow": 0})"));
  EXPECT_GT(valueAt({8900, 0}, plan, "rainfall"), 1.15 * valueAt({}, plan, "rainfall"));
}

TEST(HeightBands, TheLandmassPresetChangesAtItsStatedSharesOfTheRange) {
  Recipe recipe = *findPreset("landmass");
  const World world = worldOf(recipe);
  recipe.layers.insert(recipe.layers.end() - 1, Layer(layerType("constant")));
  applyAssignment(recipe, "constant.blend=replace");
  const auto biomeAt = [&](double share) {
    applyAssignment(recipe, fmt::format("constant.value={}",
                                        std::lerp(world.heightMin, world.heightMax, share)));
    return biomeName(valueAt({}, Plan(recipe), "biome"));
  };
  const char* names[] = {"water", "sand", "grass", "rock", "mountain", "snow"};
  int band = 0;
  for (const double share : {0.40, 0.45, 0.50, 0.70, 0.80}) {
    EXPECT_EQ(biomeAt(share - 1e-4), names[band]);
    EXPECT_EQ(biomeAt(share + 1e-4), names[++band]);
  }
}

TEST(HeightBands, AreEditableAndRiseWithTheSea) {
  Recipe recipe = recipeOfLayers(
      R"({"type": "constant", "value": 130}, {"type": "biomes", "model": "height_bands",
      "bands": [{"biome": "sand", "top": 50, "color": "#010203"}, {"biome": "tundra", "top": 60, "color": "#a0b0c0"}]})");
  EXPECT_EQ(valueAt({}, Plan(recipe), "color"), 0xA0B0C0);
  applyAssignment(recipe, "world.sea_level=100");
  EXPECT_EQ(valueAt({}, Plan(recipe), "color"), 0x010203);
  applyAssignment(recipe, "world.sea_level=131");
  EXPECT_EQ(biomeName(valueAt({}, Plan(recipe), "biome")), "water");
}

}  // namespace skerry
