// The rule: every value is a pure function of the recipe and a position.

#include <gtest/gtest.h>

#include <future>

#include "engine/core/error.h"
#include "support/registry_cases.h"

namespace skerry {

class Exactness : public testing::TestWithParam<RegistryCase> {};

TEST_P(Exactness, EveryTargetGivesTheSameBitsOnGridsAndPoints) {
  const Plan plan = GetParam().plan();
  const auto& bakes = sharedBakes();
  for (const Raster& raster : trialRasters()) {
    const RasterSamples samples(raster);
    const std::vector<float> expected =
        allChannels(plan, samples.points(), CpuBackend(bakes, Target::Scalar));
    for (const Target target : supportedTargets()) {
      SCOPED_TRACE(fmt::format("{} at {}", targetName(target), raster.center().x));
      const CpuBackend cpu(bakes, target);
      EXPECT_EQ(countDifferingBits(allChannels(plan, samples.grid(), cpu), expected), 0U);
      EXPECT_EQ(countDifferingBits(allChannels(plan, samples.points(), cpu), expected), 0U);
    }
  }
}

TEST_P(Exactness, ALonePointGivesTheSameBits) {
  const Program program = GetParam().plan().program("height");
  const RasterSamples samples(trialRasters()[1]);
  const Samples all = samples.points();
  const std::vector<float> expected = sharedCpu().sample(program, all);
  for (const Target target : supportedTargets()) {
    const CpuBackend cpu(sharedBakes(), target);
    for (std::size_t i = 0; i < all.count(); i += 401) {
      const Samples one = Samples::points(all.x.subspan(i, 1), all.y.subspan(i, 1));
      ASSERT_EQ(countDifferingBits(cpu.sample(program, one), {&expected[i], 1}), 0U)
          << targetName(target);
    }
  }
}

TEST_P(Exactness, TilesOfAnySizeOnAnyThreadMatchOneLargeGrid) {
  const Plan plan = GetParam().plan();
  const Program program = plan.program(GetParam().recipe.layers.back().settings.text("output"));
  const Raster raster({-20, 30}, 5000, 561, 140);
  const std::vector<float> whole = valuesOn(raster, program);

  // Widths 1 to 33, each between guard values, with bakes of their own.
  constexpr float guard = -12345;
  const CpuBackend cpu;
  const auto mismatches = [&](int firstRow, int rowCount) {
    std::size_t count = 0;
    for (int width = 1, column = 0; width <= 33; column += width++) {
      std::vector<float> tile(width * rowCount + 2, guard);
      float* const output = tile.data() + 1;
      cpu.run(program,
              Samples::grid(raster.columns(column, width), raster.rows(firstRow, rowCount)),
              {&output, 1}, 0);
      count += tile.front() != guard || tile.back() != guard ? 1 : 0;
      for (int row = 0; row < rowCount; ++row) {
        count +=
            countDifferingBits(std::span(tile).subspan(1 + row * width, width),
                               std::span(whole).subspan((firstRow + row) * 561 + column, width));
      }
    }
    return count;
  };
  auto south = std::async(std::launch::async, mismatches, 9, 131);
  EXPECT_EQ(mismatches(0, 1) + mismatches(1, 8), 0U);
  EXPECT_EQ(south.get(), 0U);
}

TEST_P(Exactness, TheLastLayerDoesSomething) {
  RegistryCase muted = GetParam();
  muted.recipe.layers.back().settings.set("enabled", false);
  const std::string output = muted.recipe.layers.back().settings.text("output");
  const Layer& layer = muted.recipe.layers.back();
  const bool onlySelects =
      layer.type->footprint.drawing != Drawing::None &&
      (layer.settings.text("kind") == "mask" || layer.settings.text("kind") == "material");
  const bool paints =
      output == "biome" || (onlySelects && layer.settings.text("kind") == "material");
  const std::string channel = paints ? "color" : onlySelects ? "selection" : output;
  const Raster raster({}, 9000, 200, 200);
  // Height bands with their defaults are what a recipe gets anyway.
  const bool isDefault = GetParam().name == "biomes_model_height_bands";
  EXPECT_EQ(valuesOn(raster, GetParam().plan().program(channel)) ==
                valuesOn(raster, muted.plan().program(channel)),
            isDefault);
}

TEST_P(Exactness, SurvivesSavingAndLoading) {
  EXPECT_EQ(parseRecipe(formatRecipe(GetParam().recipe)), GetParam().recipe);
}

INSTANTIATE_TEST_SUITE_P(Registry, Exactness, testing::ValuesIn(registryCases()),
                         testing::PrintToStringParamName());

class Extremes : public testing::TestWithParam<std::string> {};

TEST_P(Extremes, EveryNumberGivesFiniteValuesAtBothEndsAndAnErrorBeyond) {
  const LayerType& type = layerType(GetParam());
  const RasterSamples samples(Raster({3, 4}, 4000, 17, 9));
  for (const Parameter& parameter : type.parameters) {
    if (!std::holds_alternative<double>(parameter.defaultValue)) continue;
    for (const auto& [end, beyond] :
         {std::pair{parameter.range.low, -1}, {parameter.range.high, 1}}) {
      SCOPED_TRACE(fmt::format("{} = {}", parameter.name, end));
      RegistryCase entry{"", recipeAround(type)};
      Settings& settings = entry.recipe.layers.back().settings;
      if (settings.has("layout")) settings.set("layout", std::string("single"));
      EXPECT_THROW(settings.set(parameter.name, end + beyond), InputError);
      setApplying(settings, parameter, end);
      addWhatAMaskSelectsBy(entry.recipe);
      if (type.name == "image" && parameter.name == "extent" && beyond < 0) {
        // That would make the pixels smaller than a position can tell apart.
        EXPECT_THROW(entry.plan(), InputError);
        continue;
      }
      const std::vector<float> values = allChannels(entry.plan(), samples.grid(), sharedCpu());
      EXPECT_TRUE(
          std::all_of(values.begin(), values.end(), [](float v) { return std::isfinite(v); }));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Registry, Extremes, testing::ValuesIn([] {
                           std::vector<std::string> names;
                           for (const LayerType& type : layerTypes()) names.push_back(type.name);
                           return names;
                         }()),
                         [](const auto& entry) { return entry.param; });

TEST(ALoneOctave, GivesTheBitsOfPointsOnItsOwnGridPath) {
  const RasterSamples samples(Raster({-9e8, 77.7}, 700, 301, 140));
  for (const char* basis : {"value", "perlin"}) {
    const Plan plan(recipeOfLayers(fmt::format(
        R"({{"type": "noise", "basis": "{}", "wavelength": 64, "octaves": 1}})", basis)));
    const auto expected = allChannels(plan, samples.points(), sharedCpu());
    for (const Target target : supportedTargets()) {
      const CpuBackend cpu(std::make_shared<BakeCache>(), target);
      EXPECT_EQ(countDifferingBits(allChannels(plan, samples.grid(), cpu), expected), 0U)
          << basis << " on " << targetName(target);
    }
  }
}

}  // namespace skerry
