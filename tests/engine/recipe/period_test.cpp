// Worlds that wrap.

#include <gmock/gmock.h>

#include "engine/core/error.h"
#include "support/registry_cases.h"

namespace skerry {
namespace {

// Every layer type and choice, in a world with a period.
std::vector<RegistryCase> periodicCases(double period) {
  std::vector<RegistryCase> cases = registryCases();
  std::erase_if(cases, [](const RegistryCase& entry) {
    return entry.name.starts_with("preset_") || entry.name.ends_with("_derived");
  });
  for (RegistryCase& entry : cases) {
    entry.recipe = withPeriod(entry.recipe, period);
    // A few basins to a period, or each sample along its edge would bake its own.
    for (Layer& layer : entry.recipe.layers) {
      if (!layer.settings.has("basin_size") || period < 1e5) continue;
      layer.settings.set("basin_size", period / 3);
      layer.settings.set("cell_size", period / 400);
    }
  }
  return cases;
}

std::string refusalOf(std::string_view layers, double period) {
  Recipe recipe = recipeOfLayers(layers);
  recipe.world.set("period", period);
  try {
    RegistryCase{"", recipe}.plan();
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

}  // namespace

TEST(APeriod, RepeatsEveryChannelOfEveryLayerBitForBit) {
  const RasterSamples here(Raster({100, -200}, 8000, 9, 7));
  RasterSamples far = here;
  for (Coordinate& x : far.columns) x += 100000 * toCoordinate(8700.3);
  for (Coordinate& y : far.rows) y -= 3 * toCoordinate(8700.3);
  for (const RegistryCase& entry : periodicCases(8700.3)) {
    const Plan plan = entry.plan();
    EXPECT_EQ(countDifferingBits(allChannels(plan, here.grid(), sharedCpu()),
                                 allChannels(plan, far.grid(), sharedCpu())),
              0U)
        << entry;
  }
}

// Kernels see positions within half a period of the origin, so that is where a seam would be.
TEST(APeriod, LeavesNoSeamInHeightsOrSlopes) {
  for (const double period : {8700.3, 3e6}) {
    const Coordinate edge = toCoordinate(period) - toCoordinate(period) / 2;
    std::vector<Coordinate> along(100);
    for (int i = 0; i < 100; ++i) along[i] = toCoordinate(period * (i + 0.37) / 100);
    for (const RegistryCase& entry : periodicCases(period)) {
      const Plan plan = entry.plan();
      for (const std::string& channel : {entry.recipe.layers.back().settings.text("output"),
                                         std::string("normal_x"), std::string("normal_y")}) {
        const Program program = plan.program(channel);
        const auto beside = [&](Coordinate place) {
          std::vector<float> values =
              sharedCpu().sample(program, Samples::grid({&place, 1}, along));
          for (const float value : sharedCpu().sample(program, Samples::grid(along, {&place, 1})))
            values.push_back(value);
          return values;
        };
        const std::vector<float> before = beside(edge - 1);
        const std::vector<float> after = beside(edge);
        for (std::size_t i = 0; i < before.size(); ++i)
          ASSERT_NEAR(before[i], after[i], 0.02 + 4e-6 * std::abs(before[i]))
              << entry << ", " << channel << ", period " << period;
      }
    }
  }
}

TEST(APeriod, KeepsFeaturesAboutTheirSizeAndDoesNotRepeatSooner) {
  for (const std::string& basis : Layer(layerType("noise")).settings.parameter("basis").choices) {
    const Recipe endless = recipeOfLayers(
        fmt::format(R"({{"type": "noise", "basis": "{}", "wavelength": 100}})", basis));
    const auto roughness = [](const Recipe& recipe) {
      const std::vector<float> values =
          valuesOn(Raster({}, 4000, 801, 801), Plan(recipe).program("slope"));
      return std::accumulate(values.begin(), values.end(), 0.0);
    };
    const Recipe wrapped = withPeriod(endless, 4000);
    EXPECT_NEAR(roughness(wrapped) / roughness(endless), 1, 0.05) << basis;
    const Plan plan(wrapped);
    for (const Vec2 part : {Vec2{2000, 0}, Vec2{0, 2000}, Vec2{2000, 2000}}) {
      EXPECT_GT(std::abs(valueAt(part, plan) - valueAt({}, plan)), 1e-3) << basis;
    }
  }
}

TEST(APeriod, CarriesAShapeAcrossTheEdge) {
  const Plan plan(withPeriod(
      recipeOfLayers(R"({"type": "shape", "center": [2900, 0], "roughness": 0})"), 6000));
  EXPECT_GT(valueAt({-2900, 0}, plan), 50);
  EXPECT_EQ(valueAt({-2900, 0}, plan), valueAt({2700, 0}, plan));
}

TEST(APeriod, RefusesByNameALayerThatCannotRepeat) {
  for (const auto& [layer, cause] :
       {std::pair{R"("type": "islands", "layout": "endless")", "endless"},
        {R"("type": "islands", "size": 9000)", "spans 9000 m"},
        {R"("type": "image", "path": "a.png", "extent": 9000)", "spans 9000 m"},
        {R"("type": "shape", "radius": 4500, "roughness": 0)", "spans 9000 m"},
        {R"("type": "scatter", "spacing": 700)", "12 times"},
        {R"("type": "noise", "octave_rotation": 30)", "octave_rotation"}}) {
    const std::string layers = fmt::format(R"({{"id": "culprit", {}}})", layer);
    EXPECT_THAT(refusalOf(layers, 8192),
                testing::AllOf(testing::HasSubstr("\"culprit\""),
                               testing::HasSubstr("world.period"), testing::HasSubstr(cause)));
    EXPECT_EQ(refusalOf(layers, 0), "");
  }
  EXPECT_THAT(refusalOf("", 0.5), testing::HasSubstr("at least 1 m"));
  EXPECT_THAT(refusalOf(R"({"type": "noise", "wavelength": 0.05})", 1e8),
              testing::HasSubstr("67 million"));
}

TEST(APeriod, WarnsOfAWavelengthThatItSqueezes) {
  const Recipe recipe = recipeOfLayers(R"({"id": "wind", "type": "noise", "wavelength": 60000})");
  EXPECT_THAT(periodWarnings(withPeriod(recipe, 6000)),
              testing::ElementsAre(testing::HasSubstr("\"wind\"")));
  EXPECT_THAT(periodWarnings(withPeriod(recipe, 50000)), testing::IsEmpty());
  EXPECT_THAT(periodWarnings(recipe), testing::IsEmpty());
}

}  // namespace skerry
