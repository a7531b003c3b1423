#include <gmock/gmock.h>

#include "engine/core/error.h"
#include "support/counted_bakes.h"
#include "support/drawn_checks.h"

namespace skerry {
namespace {

std::string brushOf(std::string_view strokes, std::string_view more = "") {
  return fmt::format(R"({{"type": "brush", "strokes": [{}]{}}})", strokes, more);
}

std::string dabOf(std::string_view mode, std::string_view more = "") {
  return fmt::format(R"({{"mode": "{}", "radius": 100, "points": [[0, 0]]{}}})", mode, more);
}

double bumpiness(const Plan& plan) {
  const std::vector<float> row = valuesOn(Raster({}, 80, 41, 2), plan.program("height"));
  double sum = 0;
  for (int i = 1; i < 40; ++i) sum += std::abs(row[i - 1] - 2 * row[i] + row[i + 1]);
  return sum;
}

TEST(Brushes, RaiseLowerFlattenAndEraseInOrder) {
  const auto heights = [](const std::string& strokes) {
    return valuesAt({{0, 0}, {50, 0}, {0, 100}}, overPlain(20, brushOf(strokes)));
  };
  using Heights = std::vector<float>;
  const std::string raise = dabOf("raise", R"(, "elevation": 16)");
  EXPECT_EQ(heights(raise), (Heights{36, 29, 20}));
  EXPECT_EQ(heights(dabOf("lower", R"(, "elevation": 16, "strength": 0.5)")),
            (Heights{12, 15.5, 20}));
  const std::string flatten = dabOf("flatten", R"(, "elevation": 3)");
  EXPECT_EQ(heights(raise + "," + flatten), (Heights{3, 3, 20}));
  EXPECT_EQ(heights(flatten + "," + raise), (Heights{19, 12, 20}));
  EXPECT_EQ(heights(flatten + "," + raise + "," + dabOf("erase")), (Heights{20, 20, 20}));
}

TEST(Brushes, DoNotGuessTheHeightToFlattenTo) {
  EXPECT_THAT([] { overPlain(20, brushOf(dabOf("flatten"))); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr(R"("elevation")")));
}

TEST(Brushes, DoNotPileUpWithinOneStroke) {
  const Plan plan = overPlain(0, brushOf(R"({"radius": 40, "elevation": 8,
      "points": [[0, 0], [7, 0], [7, 0], [300, 0], [100, 0]]})"));
  EXPECT_THAT(valuesAt({{0, 0}, {7, 0}, {150, 0}, {300, 0}}, plan), testing::Each(8));
}

TEST(Brushes, SmoothTheGroundAndEarlierStrokesMoreEachTime) {
  const std::string spike = R"({"radius": 12, "elevation": 9, "points": [[5, 0]]})";
  const std::string once = spike + "," + dabOf("smooth");
  EXPECT_LT(bumpiness(overHills(brushOf(once))), bumpiness(overHills("")) / 4);
  const float first = valueAt({5, 0}, overPlain(0, brushOf(once)));
  EXPECT_LT(first, 2);
  EXPECT_LT(valueAt({5, 0}, overPlain(0, brushOf(once + "," + dabOf("smooth")))), 0.8 * first);
}

TEST(Brushes, SmoothThousandsOfTimesOverWithoutRecursing) {
  Recipe recipe = newRecipeOfLayers(R"({"type": "constant", "value": 7}, {"type": "brush"})");
  std::vector<Stroke> strokes;
  for (int k = 3000; k >= 0; --k)
    strokes.push_back({StrokeMode::Smooth, 10, 1, 10, {{9.0 * k, 0}}});
  recipe.layers[1].settings.set("strokes", Strokes(strokes));
  EXPECT_NEAR(valueAt({}, Plan(recipe)), 7, 1e-3);
}

TEST(Brushes, PaintAMaskAndLeaveTheHeightAlone) {
  const Plan plan = overPlain(20, brushOf(dabOf("paint") + R"(,
      {"mode": "erase", "radius": 10, "points": [[30, 0]]})",
                                          R"(, "kind": "mask")"));
  EXPECT_EQ(valuesAt({{0, 0}, {30, 0}, {200, 0}}, plan, "selection"),
            (std::vector<float>{1, 0, 0}));
  EXPECT_EQ(valueAt({}, plan), 20);
}

TEST(Brushes, CrossTheSeamOfAWorldThatRepeats) {
  Recipe recipe = newRecipeOfLayers(brushOf(R"(
      {"radius": 100, "elevation": 16, "points": [[480, 0]]},
      {"radius": 100, "elevation": 4, "points": [[-470, 0]]})"));
  recipe.world.set("period", 1000.0);
  EXPECT_EQ(valuesAt({{530, 0}, {-470, 0}, {2530, -1000}}, Plan(recipe)),
            (std::vector<float>(3, 13)));
}

TEST(Brushes, SpareRivers) {
  const std::string river = R"({"type": "path", "kind": "river", "points": [[-300, 0], [300, 0]]})";
  for (const char* mode : {"raise", "lower"}) {
    const Plan plan = overPlain(50, river + "," + brushOf(dabOf(mode)));
    EXPECT_EQ(valueAt({}, plan), valueAt({}, overPlain(50, river)));
    EXPECT_NE(valueAt({0, 50}, plan), 50);
    EXPECT_LT(highestWaterWall(plan, {}, 150), 0.01);
  }
}

TEST(Brushes, GiveAViewTheSameValuesWhetherOrNotItKeepsEarlierStrokes) {
  Recipe recipe = newRecipeOfLayers(R"({"type": "brush"})");
  Random random(5);
  Strokes strokes;
  const Raster raster({}, 300, 40, 40);
  const auto columns = raster.columns(0, 40);
  const auto rows = raster.rows(0, 40);
  for (int count = 1; count <= 200; ++count) {
    strokes = strokes.with({static_cast<StrokeMode>(random.below(6)),
                            40,
                            0.7,
                            10,
                            {{random.uniform(-200, 200), random.uniform(-200, 200)}}});
    recipe.layers[0].settings.set("strokes", strokes);
    const Program height = Plan(recipe).program("height");
    ASSERT_EQ(sharedCpu().sample(height, Samples::grid(columns, rows), 1),
              valuesOn(raster, height));
  }
}

TEST(Drawing, HasStatedLimits) {
  Recipe recipe = newRecipeOfLayers(R"({"type": "brush"}, {"type": "brush", "id": "more"})");
  recipe.layers[0].settings.set("strokes",
                                Strokes(std::vector(maxStrokes, Stroke{.points = {{0, 0}}})));
  EXPECT_EQ(valueAt({}, Plan(recipe)), 10 * maxStrokes);
  recipe.layers[1].settings.set("strokes", Strokes({Stroke{.points = {{0, 0}}}}));
  EXPECT_THAT([&] { return Plan(recipe); },
              testing::ThrowsMessage<InputError>("a recipe may have 100000 strokes, not 100001"));
}

// Every kind of drawing, with its points shifted east.
std::vector<std::string> drawingsAt(double x) {
  const std::string line = fmt::format("[[{}, 0], [{}, 90], [{}, 40]]", x, x + 200, x + 150);
  std::vector<std::string> layers;
  for (const char* kind : {"road", "river", "ridge", "valley"}) {
    layers.push_back(
        fmt::format(R"({{"type": "path", "kind": "{}", "width": 40, "points": {}}})", kind, line));
  }
  for (const char* kind : {"flatten", "raise", "lake", "land", "sea"})
    layers.push_back(fmt::format(R"({{"type": "area", "kind": "{}", "points": {}}})", kind, line));
  for (const char* mode : {"raise", "smooth"})
    layers.push_back(brushOf(fmt::format(R"({{"mode": "{}", "points": {}}})", mode, line)));
  return layers;
}

TEST(AnEdit, ChangesTheHashOfEveryPlaceThatItChangesAndOfNoFarOne) {
  const std::string after = R"(, {"type": "gabor_erosion", "wavelength": 200, "peak_height": 500},
                                 {"type": "smooth", "radius": 20})";
  for (std::size_t k = 0; k < drawingsAt(0).size(); ++k) {
    SCOPED_TRACE(drawingsAt(0)[k]);
    const Program one = overHills(drawingsAt(0)[k] + after).program("height");
    const Program other = overHills(drawingsAt(30)[k] + after).program("height");
    for (int x = -1500; x <= 1500; x += 100) {
      const Raster raster({static_cast<double>(x), 30}, 100, 9, 9);
      const Box box = squareAbout({static_cast<double>(x), 30}, 100);
      if (valuesOn(raster, one) == valuesOn(raster, other)) continue;
      EXPECT_NE(one.hashWithin(box), other.hashWithin(box)) << x;
    }
    const Box far = squareAbout({4000, 0}, 1000);
    EXPECT_EQ(one.hashWithin(far), other.hashWithin(far));
    EXPECT_EQ(overHills(drawingsAt(0)[k]).program("height").hashWithin(far),
              overHills("").program("height").hashWithin(far));
  }
}

TEST(AnEdit, RedoesOnlyTheBakesThatItReaches) {
  const std::string island =
      R"({"type": "islands", "layout": "endless", "size": 1000, "cells": 200})";
  const std::pair<std::string, std::string> worlds[] = {
      {island, R"({"type": "rivers", "resolution": 128})"},
      {R"({"type": "noise", "wavelength": 1500})",
       R"({"type": "watersheds", "basin_size": 1024, "cell_size": 8, "age": 1})"}};
  for (const auto& [before, after] : worlds) {
    const Raster raster({}, 7000, 100, 100);
    const auto heightWith = [&, &before = before, &after = after](double metres) {
      const std::string dab = dabOf("raise", fmt::format(R"(, "elevation": {})", metres));
      return Plan(newRecipeOfLayers(fmt::format("{},{},{}", before, brushOf(dab), after)))
          .program("height");
    };
    double seconds = 0;
    const WorkScope scope({.onBaked = [&](double more) { seconds += more; }});
    const CpuBackend cpu(std::make_shared<BakeCache>(roomyCacheBytes));
    valuesOn(raster, heightWith(20), cpu);
    const double cold = std::exchange(seconds, 0);
    const std::vector<float> warm = valuesOn(raster, heightWith(30), cpu);
    EXPECT_LT(seconds, cold / 3) << after;
    EXPECT_EQ(warm, valuesOn(raster, heightWith(30), CpuBackend())) << after;
  }
}

}  // namespace
}  // namespace skerry
