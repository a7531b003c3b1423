// The land that `watersheds` makes, measured as one would a real elevation model.

#include <gmock/gmock.h>

#include "engine/core/error.h"
#include "engine/recipe/presets.h"
#include "support/drainage_checks.h"
#include "support/river_checks.h"

namespace skerry {
namespace {

using testing::AllOf;
using testing::Each;
using testing::Ge;
using testing::Le;

constexpr const char* ridgesText = R"({"type": "noise", "fractal": "ridged", "wavelength": 12000,
                                      "amplitude": 800, "octaves": 6})";

// Ridges and then `layers`.
Recipe ridgesWith(const std::string& layers) {
  return newRecipeOfLayers(fmt::format("{}, {}", ridgesText, layers));
}

// The layers above the first of a type.
Recipe layersAbove(Recipe recipe, std::string_view type) {
  const auto isIt = [&](const Layer& layer) { return layer.type->name == type; };
  recipe.layers.erase(std::ranges::find_if(recipe.layers, isIt), recipe.layers.end());
  return recipe;
}

std::vector<float> heightsOn(const Raster& raster, const Recipe& recipe) {
  return valuesOn(raster, Plan(recipe).program("height"));
}

double meanGap(std::span<const float> one, std::span<const float> other) {
  double sum = 0;
  for (std::size_t i = 0; i < one.size(); ++i) sum += std::abs(one[i] - other[i]);
  return sum / static_cast<double>(one.size());
}

struct ShedCase {
  std::string land;
  std::uint32_t seed = 0;
  Vec2 center;

  Recipe recipe() const {
    Recipe made =
        findPreset(land).value_or(ridgesWith(R"({"type": "watersheds"}, {"type": "rivers"})"));
    made.seed = seed;
    return made;
  }
  friend std::ostream& operator<<(std::ostream& out, const ShedCase& entry) {
    return out << entry.land << entry.seed;
  }
};

class ErodedCountry : public testing::TestWithParam<ShedCase> {};

TEST_P(ErodedCountry, DrainsLikeRealLandAndKeepsItsSummits) {
  const Recipe recipe = GetParam().recipe();
  const Raster raster(GetParam().center, 18000, 640, 640);
  const SampledDrainage wet(raster, Plan(recipe));
  EXPECT_LT(wet.pitShare(), 0.01);
  EXPECT_NEAR(wet.lean(4), 0, 0.04);
  EXPECT_NEAR(wet.lean(8), 0, 0.04);
  EXPECT_THAT(SampledDrainage(raster, Plan(layersAbove(recipe, "rivers"))).concavity(),
              AllOf(Ge(0.3), Le(0.6)));

  const std::vector<double> changes = summitChanges(
      heightsOn(raster, layersAbove(recipe, "watersheds")), wet.ground(), raster.width(), 45);
  EXPECT_THAT(changes, AllOf(testing::Not(testing::IsEmpty()), Each(AllOf(Ge(-0.2), Le(0.2)))));
}

INSTANTIATE_TEST_SUITE_P(
    Watersheds, ErodedCountry,
    testing::Values(ShedCase{"alps", 1, {}}, ShedCase{"alps", 2, {9.9e8, -9.9e8}},
                    ShedCase{"coastlands", 1, {}}, ShedCase{"coastlands", 3, {-5e8, 7e8}},
                    ShedCase{"ridges", 4, {}}, ShedCase{"ridges", 5, {-9.9e8, -3e5}}),
    testing::PrintToStringParamName());

TEST(Watersheds, TheMeasuresFailLandThatIsNotEroded) {
  const Raster raster({}, 18000, 300, 300);
  EXPECT_GT(SampledDrainage(raster, Plan(newRecipeOfLayers(ridgesText))).pitShare(), 0.1);
  const Plan blocky(newRecipeOfLayers(
      R"({"type": "noise", "basis": "value"}, {"type": "constant", "value": 500})"));
  EXPECT_GT(SampledDrainage(raster, blocky).lean(4), 0.1);
}

TEST(Watersheds, AgeRunsFromOnlyDrainingToWearingDown) {
  const Raster raster({}, 8000, 400, 400);
  const std::vector<float> input = heightsOn(raster, newRecipeOfLayers(ridgesText));
  const auto untouchedShare = [&](const std::vector<float>& ground) {
    double count = 0;
    for (std::size_t i = 0; i < ground.size(); ++i)
      count += std::abs(ground[i] - input[i]) < 2 ? 1 : 0;
    return count / static_cast<double>(ground.size());
  };
  std::vector<double> shares;
  for (const double age : {0.0, 0.4, 1.0}) {
    const SampledDrainage land(
        raster, Plan(ridgesWith(fmt::format(
                    R"({{"type": "watersheds", "age": {}}}, {{"type": "rivers"}})", age))));
    EXPECT_LT(land.pitShare(), 0.01) << age;
    shares.push_back(untouchedShare(land.ground()));
  }
  EXPECT_GT(shares[0], 0.6);
  EXPECT_LT(shares[1], shares[0] / 2);
  EXPECT_LT(shares[2], shares[1]);
}

TEST(Watersheds, ErodesIslandsAndLeavesTheOpenSeaAlone) {
  const Recipe recipe =
      newRecipeOfLayers(R"({"type": "islands"}, {"type": "watersheds"}, {"type": "rivers"})");
  const Raster raster({}, 9000, 450, 450);
  const SampledDrainage land(raster, Plan(recipe));
  const std::vector<float> before = heightsOn(raster, layersAbove(recipe, "watersheds"));
  EXPECT_LT(land.pitShare(), 0.01);
  EXPECT_GT(meanGap(land.ground(), before), 1);
  EXPECT_NEAR(std::ranges::max(land.ground()) / std::ranges::max(before), 1, 0.1);
  EXPECT_NEAR(land.ground()[0], before[0], 0.01);
}

TEST(Watersheds, LevelGroundGetsRiversAndIsNotFlooded) {
  const Plan plan(newRecipeOfLayers(R"({"type": "constant", "value": 50}, {"type": "shape"},
                                       {"type": "watersheds"}, {"type": "rivers"})"));
  const std::vector<float> water =
      valuesOn(Raster({}, 8000, 300, 300), plan.program("water_level"));
  const std::vector<float> ground = valuesOn(Raster({}, 8000, 300, 300), plan.program("height"));
  double wet = 0;
  for (std::size_t i = 0; i < water.size(); ++i) wet += water[i] > ground[i] ? 1 : 0;
  EXPECT_THAT(wet / static_cast<double>(water.size()), AllOf(Ge(0.002), Le(0.1)));
}

TEST(Watersheds, AMaskProtectsGroundExactly) {
  const Recipe recipe = ridgesWith(
      R"({"type": "noise", "id": "open", "output": "open", "amplitude": 9, "wavelength": 5000},
                                      {"type": "watersheds", "mask": "open", "cell_size": 64})");
  const Raster raster({}, 9000, 120, 120);
  const std::vector<float> mask = valuesOn(raster, Plan(recipe).program("open"));
  const std::vector<float> before = heightsOn(raster, layersAbove(recipe, "watersheds"));
  const std::vector<float> after = heightsOn(raster, recipe);
  std::array<int, 2> changed{};
  for (std::size_t i = 0; i < mask.size(); ++i)
    changed[mask[i] > 0 ? 1 : 0] += after[i] != before[i] ? 1 : 0;
  EXPECT_EQ(changed[0], 0);
  EXPECT_GT(changed[1], 5000);
}

TEST(Watersheds, HardRockWearsLessAndRainSwellsTheFlow) {
  const Raster raster({}, 12000, 190, 190);
  const auto steered = [&](const char* key, double value, const char* channel) {
    const Plan plan(
        ridgesWith(fmt::format(R"({{"type": "constant", "output": "steer", "value": {}}},
        {{"type": "watersheds", "cell_size": 64, "{}": "steer"}})",
                               value, key)));
    return valuesOn(raster, plan.program(channel));
  };
  const std::vector<float> input = heightsOn(raster, newRecipeOfLayers(ridgesText));
  EXPECT_LT(meanGap(steered("hardness", 1, "height"), input),
            meanGap(steered("hardness", 0, "height"), input));

  const auto medianOf = [](std::vector<float> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
  };
  EXPECT_NEAR(medianOf(steered("rainfall", 4, "flow")) / medianOf(steered("rainfall", 1, "flow")),
              4, 1);
}

TEST(Watersheds, SedimentLiesOnFlatFloorsThatWidenOnRequest) {
  const Raster raster({}, 16000, 200, 200);
  const auto floorsOf = [&](double width) {
    Recipe recipe = layersAbove(*findPreset("coastlands"), "gabor_erosion");
    applyAssignment(recipe, fmt::format("watersheds.flood_plains={}", width));
    const Plan plan(recipe);
    const std::vector<float> sediment = valuesOn(raster, plan.program("sediment"));
    const std::vector<float> slopes = valuesOn(raster, plan.program("slope"));
    std::vector<float> floors;
    for (std::size_t i = 0; i < slopes.size(); ++i) {
      if (sediment[i] > 0.9F) floors.push_back(slopes[i]);
    }
    std::ranges::sort(floors);
    return floors;
  };
  const std::vector<float> wide = floorsOf(3);
  EXPECT_GT(wide.size(), 2 * floorsOf(0).size());
  EXPECT_LT(wide.at(wide.size() / 2), 3);
}

TEST(Watersheds, RepeatsWithoutASeamAndStillDrains) {
  Recipe recipe = ridgesWith(R"({"type": "watersheds"}, {"type": "rivers"})");
  recipe.world.set("period", 12288.0);
  const Plan plan(recipe);
  const Raster edge({6144, 6144}, 6144, 257, 257);
  EXPECT_EQ(
      countDifferingBits(heightsOn(edge, recipe),
                         heightsOn(Raster({-6144, 6144 + 5 * 12288}, 6144, 257, 257), recipe)),
      0U);
  EXPECT_LT(SampledDrainage(edge, plan).pitShare(), 0.01);
  for (const Jump& jump :
       jumpsOn(Raster({6144, 6144}, 1000, 40, 40), samplerOf(plan.program("height")), 0.5F)) {
    ASSERT_LT(jump.high - jump.low, 0.05);
  }
}

TEST(Watersheds, RefusesWhatWouldTakeTooLongOrMakesNoSenseAndSaysWhy) {
  for (
      const auto& [layers, advice] :
      {std::pair{R"({"type": "watersheds"}, {"type": "watersheds"})", "only one watersheds"},
       {R"({"type": "watersheds"}, {"type": "islands", "layout": "endless", "size": 400}, {"type": "rivers"})",
        "small islands after the rivers"},
       {R"({"type": "watersheds", "output": "x"}, {"type": "rivers"})", R"(in the channel "x")"}}) {
    EXPECT_THAT([recipe = ridgesWith(layers)] { return Plan(recipe); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(advice)));
  }
  EXPECT_NO_THROW(Plan(newRecipeOfLayers(
      R"({"type": "islands", "layout": "endless"}, {"type": "watersheds"}, {"type": "rivers"})")));
}

TEST(Watersheds, VastBasinsDoNotBuryTheMountains) {
  const Raster raster({}, 16000, 100, 100);
  const auto [low, high] = std::ranges::minmax(heightsOn(raster, newRecipeOfLayers(ridgesText)));
  const std::vector<float> ground = heightsOn(
      raster, ridgesWith(R"({"type": "watersheds", "basin_size": 250000, "cell_size": 128})"));
  EXPECT_GT(std::ranges::max(ground) - std::ranges::min(ground), 0.7 * (high - low));
}

TEST(Watersheds, APlainAtSeaLevelIsAnOutletAndStaysAsItIs) {
  const Recipe recipe =
      newRecipeOfLayers(R"({"type": "shape"}, {"type": "watersheds"}, {"type": "rivers"})");
  EXPECT_THAT(heightsOn(Raster({6000, 0}, 3000, 100, 100), recipe), Each(0));
  const std::vector<float> around = heightsOn(Raster({}, 2400, 200, 200), recipe);
  EXPECT_LT(std::ranges::count_if(around, [](float height) { return height < 0; }), 400);
}

TEST(RidgedNoise, StartsAboveTheSeaOnlyInFormatTwo) {
  const Raster raster({}, 60000, 150, 150);
  const std::vector<float> lifted = heightsOn(raster, newRecipeOfLayers(ridgesText));
  const std::vector<float> released = heightsOn(raster, recipeOfLayers(ridgesText));
  EXPECT_GE(std::ranges::min(lifted), 0);
  EXPECT_LT(std::ranges::min(released), 0);
  EXPECT_NEAR(lifted[0] - released[0], lifted[77] - released[77], 1e-3);

  // Ridges that roughen other ground do not raise it.
  const std::string second = fmt::format(R"({{"type": "constant", "value": 5}}, {})", ridgesText);
  EXPECT_EQ(heightsOn(raster, newRecipeOfLayers(second)),
            heightsOn(raster, recipeOfLayers(second)));
}

}  // namespace
}  // namespace skerry
