#include <gmock/gmock.h>

#include "engine/core/error.h"
#include "engine/layers/biome.h"
#include "support/drawn_checks.h"

namespace skerry {
namespace {

constexpr std::string_view eastZone = R"({"type": "area", "kind": "mask", "output": "zone",
    "points": [[100, -300], [700, -300], [700, 300], [100, 300]]})";

std::vector<std::string> materialsOf(const Plan& plan) {
  std::vector<std::string> names;
  for (const Channel& channel : plan.channels()) {
    if (channel.name.starts_with("material_")) names.push_back(channel.name);
  }
  return names;
}

TEST(Paint, HasFullWeightAndItsColourWhereverItStandsInTheList) {
  const std::string paint = fmt::format(
      R"({}, {{"type": "paint", "material": "lava", "color": "#FF4400", "mask": "zone"}})",
      eastZone);
  const std::string biomes = R"({"type": "biomes"})";
  for (const std::string& layers :
       {paint, fmt::format("{},{}", paint, biomes), fmt::format("{},{}", biomes, paint)}) {
    const Plan plan = overHills(layers);
    EXPECT_EQ(valueAt({400, 0}, plan, "material_lava"), 1);
    EXPECT_EQ(valueAt({400, 0}, plan, "color"), 0xFF4400);
    EXPECT_EQ(valueAt({-400, 0}, plan, "material_lava"), 0);
    const Raster raster({}, 1000, 60, 3);
    std::vector<float> sums(180);
    for (const std::string& name : materialsOf(plan))
      std::ranges::transform(sums, valuesOn(raster, plan.program(name)), sums.begin(), std::plus());
    EXPECT_THAT(sums, testing::Each(testing::FloatNear(1, 1e-5F)));
  }
  EXPECT_EQ(valueAt({-400, 0}, overHills(biomes + "," + paint), "color"),
            valueAt({-400, 0}, overHills(biomes), "color"));
}

TEST(Paint, LiesOverEarlierPaintAndAddsToAMaterialOfTheBiomes) {
  const Plan plan = overHills(fmt::format(R"({}, {{"type": "biomes"}},
      {{"type": "paint", "material": "mud"}},
      {{"type": "paint", "id": "drifts", "material": "Snow", "mask": "zone"}})",
                                          eastZone));
  EXPECT_EQ(materialsOf(plan).size(), 9U);
  EXPECT_EQ(valuesAt({{400, 0}, {-400, 0}}, plan, "material_snow"), (std::vector<float>{1, 0}));
  EXPECT_EQ(valuesAt({{400, 0}, {-400, 0}}, plan, "material_mud"), (std::vector<float>{0, 1}));
  EXPECT_EQ(valueAt({400, 0}, plan, "color"), biomes()[static_cast<int>(Biome::Snow)].color);
}

TEST(Paint, TakesAnyNameAndLeavesWaterItsColour) {
  const Plan plan = overPlain(-5, R"({"type": "paint", "material": "wet sand"},
      {"type": "paint", "id": "a", "material": "砂"}, {"type": "paint", "id": "b", "material": "泥"})");
  EXPECT_THAT(materialsOf(plan),
              testing::AllOf(testing::SizeIs(4), testing::Contains("material_wet_sand")));
  EXPECT_EQ(valueAt({}, plan, "color"), valueAt({}, overPlain(-5, R"({"type": "copy"})"), "color"));
  EXPECT_THAT([] { overPlain(0, R"({"type": "paint", "color": "red"})"); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("needs a colour such as")));
}

TEST(Paint, CanBeReadByLaterLayersAlsoWhileItIsMuted) {
  for (const bool isOn : {true, false}) {
    const Plan plan = overPlain(0, fmt::format(R"({},
        {{"type": "paint", "mask": "zone", "enabled": {}}},
        {{"type": "constant", "id": "lift", "value": 5, "mask": "material_dirt"}})",
                                               eastZone, isOn));
    EXPECT_EQ(valueAt({400, 0}, plan), isOn ? 5 : 0);
  }
}

std::vector<float> selected(const std::string& ground, std::string_view keys,
                            const std::vector<Vec2>& places) {
  return valuesAt(places, overPlain(10, fmt::format(R"({}, {{"type": "mask", {}}})", ground, keys)),
                  "selection");
}

TEST(Masks, SelectByAspectAndCurvature) {
  const std::string hill = R"({"type": "shape", "roughness": 0})";
  const std::vector<Vec2> around{{0, 300}, {300, 0}, {0, -300}, {0, 2000}};
  EXPECT_EQ(selected(hill, R"("by": "aspect")", around), (std::vector<float>{1, 0, 0, 0}));
  EXPECT_EQ(selected(hill, R"("by": "aspect", "facing": 90)", around),
            (std::vector<float>{0, 1, 0, 0}));

  const std::string bumps = R"({"type": "brush", "strokes": [{"points": [[0, 0]], "elevation": 20},
      {"mode": "lower", "points": [[500, 0]], "elevation": 20}]})";
  const std::vector<Vec2> places{{0, 0}, {500, 0}, {250, 0}};
  EXPECT_EQ(selected(bumps, R"("by": "curvature")", places), (std::vector<float>{1, 0, 0}));
  EXPECT_EQ(selected(bumps, R"("by": "curvature", "form": "hollows")", places),
            (std::vector<float>{0, 1, 0}));
}

TEST(Masks, SelectByBiomeAndByTheDistanceToWater) {
  const std::string waters = R"(
      {"type": "area", "kind": "sea", "roughness": 0,
       "points": [[-300, -300], [300, -300], [300, 300], [-300, 300]]},
      {"type": "path", "kind": "river", "roughness": 0, "points": [[3000, -900], [3000, 900]]},
      {"type": "biomes"})";
  EXPECT_EQ(selected(waters, R"("by": "biome", "biome": "river")", {{3000, 0}, {0, 0}, {1500, 0}}),
            (std::vector<float>{1, 0, 0}));
  // The sea ends at x = 375, and the river at 3007.
  const std::vector<Vec2> places{{0, 0}, {465, 0}, {495, 0}, {525, 0}, {3097, 0}, {3157, 0}};
  const auto near = [&](const char* water) {
    return selected(
        waters, fmt::format(R"("by": "water", "water": "{}", "distance": 100, "fade": 40)", water),
        places);
  };
  const auto about = [](const std::vector<float>& values) {
    return testing::Pointwise(testing::FloatNear(0.2F), values);
  };
  EXPECT_THAT(near("any"), about({1, 1, 0.5, 0, 1, 0}));
  EXPECT_THAT(near("sea"), about({1, 1, 0.5, 0, 0, 0}));
  EXPECT_THAT(near("fresh"), about({0, 0, 0, 0, 1, 0}));
}

TEST(Masks, SelectByFlowAndSediment) {
  for (const auto& [channel, least] : {std::pair{"flow", 0.05F}, {"sediment", 0.5F}}) {
    const std::string mask = fmt::format(R"({{"type": "mask", "by": "{}"}})", channel);
    const Plan plan =
        overHills(R"({"type": "watersheds", "basin_size": 4096, "cell_size": 16},)" + mask);
    const Raster raster({}, 3000, 80, 80);
    const std::vector<float> values = valuesOn(raster, plan.program(channel));
    const std::vector<float> selection = valuesOn(raster, plan.program("selection"));
    EXPECT_THAT(selection, testing::AllOf(testing::Contains(0), testing::Contains(1)));
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (values[i] >= least || values[i] < least / 3) {
        ASSERT_EQ(selection[i], values[i] >= least ? 1 : 0);
      }
    }
    EXPECT_THAT([&] { overHills(mask); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("earlier watersheds layer")));
  }
}

}  // namespace
}  // namespace skerry
