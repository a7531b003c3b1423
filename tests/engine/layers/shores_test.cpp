// Which water is the ocean, and which low land is beach.

#include <gtest/gtest.h>

#include "engine/layers/biome.h"
#include "support/sampling.h"

namespace skerry {
namespace {

Plan withBiomes(std::string_view layers) {
  return Plan(newRecipeOfLayers(fmt::format(R"({}, {{"type": "biomes"}})", layers)));
}

Biome biomeAt(Vec2 place, const Plan& plan) {
  return static_cast<Biome>(std::lround(valueAt(place, plan, "biome")));
}

}  // namespace

TEST(Shores, WaterAwayFromSeaLevelIsALake) {
  const auto water = [](double level) {
    return biomeAt(
        {},
        withBiomes(fmt::format(
            R"({{"type": "constant", "value": {}}}, {{"type": "constant", "output": "water_level", "value": {}}})",
            level - 10, level)));
  };
  EXPECT_EQ(water(897), Biome::Lake);
  EXPECT_EQ(water(-430), Biome::Lake);
  EXPECT_EQ(water(0), Biome::Ocean);
}

TEST(Shores, ALowSiteFarInlandHasTheLandsOwnBiomeAndMaterials) {
  const auto site = [](double elevation) {
    return withBiomes(fmt::format(R"({{"type": "constant", "value": 60}},
        {{"type": "shape", "kind": "flatten", "radius": 300, "falloff": 900, "elevation": {}}},
        {{"type": "constant", "output": "temperature", "value": 12}},
        {{"type": "constant", "output": "rainfall", "value": 150}})",
                                  elevation));
  };
  const Plan low = site(2);
  const Plan high = site(30);
  for (int metres = 0; metres < 1500; metres += 25) {
    const Vec2 place{static_cast<double>(metres), 0};
    ASSERT_EQ(biomeAt(place, low), Biome::TemperateSeasonalForest) << metres;
    ASSERT_EQ(valueAt(place, low, "material_sand"), valueAt(place, high, "material_sand"))
        << metres;
  }
}

TEST(Shores, ALowPlainIsBeachOnlyWithinReachOfTheSea) {
  // A round sea whose shore lies just beyond 3 km.
  const Plan plan = withBiomes(R"({"type": "constant", "value": 1},
      {"type": "shape", "kind": "flatten", "radius": 3000, "falloff": 20, "elevation": -2, "roughness": 0})");
  for (int degrees = 0; degrees < 360; degrees += 7) {
    const Vec2 outward{std::cos(degrees / 57.3), std::sin(degrees / 57.3)};
    EXPECT_EQ(biomeAt(outward * 2990, plan), Biome::Ocean) << degrees;
    EXPECT_EQ(biomeAt(outward * 3060, plan), Biome::Beach) << degrees;
    EXPECT_NE(biomeAt(outward * 3330, plan), Biome::Beach) << degrees;
  }
}

TEST(Shores, DryLandBelowSeaLevelIsNoBeach) {
  const Plan plan = withBiomes(R"({"type": "constant", "value": -80},
      {"type": "constant", "output": "water_level", "value": -200})");
  EXPECT_GE(biomeAt({}, plan), Biome::Tundra);
}

}  // namespace skerry
