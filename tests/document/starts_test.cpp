#include "document/starts.h"

#include <gmock/gmock.h>

#include <fstream>

#include "document/derived_controls.h"
#include "document/layer_edits.h"
#include "engine/core/error.h"
#include "import/imported_recipe.h"
#include "support/editor_fixture.h"

namespace skerry {
namespace {

/// A channel over the recipe's region, in rows from the south.
std::vector<float> overRegion(const Recipe& recipe, const std::string& channel, int side) {
  const double extent = recipe.region.number("extent");
  const auto steps = spacedCoordinates(-extent / 2, extent / (side - 1), side);
  return terrainOf(recipe).sample({&channel, 1}, Samples::grid(steps, steps), 0)[0];
}

double shareAbove(const std::vector<float>& values, float least) {
  const auto count =
      std::count_if(values.begin(), values.end(), [&](float value) { return value > least; });
  return static_cast<double>(count) / static_cast<double>(values.size());
}

/// The mean of the land's width and depth.
double landAcross(const Recipe& recipe) {
  constexpr int side = 65;
  const std::vector<float> heights = overRegion(recipe, "height", side);
  std::set<int> columns;
  std::set<int> rows;
  for (int i = 0; i < side * side; ++i) {
    if (heights[i] <= 0) continue;
    columns.insert(i % side);
    rows.insert(i / side);
  }
  return static_cast<double>(columns.size() + rows.size()) / 2 * recipe.region.number("extent") /
         (side - 1);
}

void expectRiversAndTrees(const Recipe& recipe) {
  EXPECT_GT(shareAbove(overRegion(recipe, "river", 129), 0.5F), 0.0005);
  EXPECT_GT(shareAbove(overRegion(recipe, "trees", 33), 0.1F), 0.05);
}

TEST(Starts, TheIslandIsAboutFourKilometresAcrossWithRiversAndTrees) {
  const Recipe island = startRecipe(Start::Island);
  EXPECT_NEAR(landAcross(island), 4000, 400);
  expectRiversAndTrees(island);
}

TEST(Starts, TheMainlandIsLandWithRiversAndTrees) {
  const Recipe mainland = startRecipe(Start::Mainland);
  EXPECT_GT(shareAbove(overRegion(mainland, "height", 33), 0), 0.9);
  expectRiversAndTrees(mainland);
}

TEST(Starts, EmptyIsASeaFloorOnWhichNewLandComesOutFinished) {
  Recipe recipe = startRecipe(Start::Empty);
  EXPECT_THAT(overRegion(recipe, "height", 17), testing::Each(testing::FloatNear(-40, 0.01F)));

  Layer peak(layerType("shape"));
  peak.settings.set("radius", 2400.0);
  peak.settings.set("elevation", 450.0);
  insertLayer(recipe, peak, layerIndex(recipe, "watersheds").value());
  expectRiversAndTrees(recipe);
}

TEST(DerivedControls, TheSizeOfTheLandIsFromCoastToCoast) {
  for (const double coastLevel : {0.2, 0.38, 0.55}) {
    Recipe recipe = parseRecipe(R"({"skerry": 2, "layers": [{"type": "islands", "cells": 1000}]})");
    recipe.layers[0].settings.set("coast_level", coastLevel);
    derivedControl(recipe, "islands")->set(recipe, "islands", 4000);
    EXPECT_EQ(derivedControl(recipe, "islands")->value, 4000);
    double sum = 0;
    for (recipe.seed = 20; recipe.seed < 28; ++recipe.seed) sum += landAcross(recipe);
    EXPECT_NEAR(sum / 8, 4000, 400) << coastLevel;
  }
}

TEST(DerivedControls, SnowBeginsAtTheSnowLine) {
  // The second shore is cold enough for snow.
  for (const double shore : {12.0, -30.0}) {
    Recipe recipe = parseRecipe(R"({"skerry": 2, "world": {"sea_level": 100}, "layers": [
      {"type": "constant"}, {"type": "climate", "temperature_swing": 0}, 
      {"type": "biomes", "follow_land": false}]})");
    recipe.layers[1].settings.set("temperature", shore);
    setSnowLine(recipe, "biomes", 700);
    EXPECT_EQ(derivedControl(recipe, "climate")->value, 700);

    const auto biomeAt = [&](double height) {
      recipe.layers[0].settings.set("value", height);
      return overRegion(recipe, "biome", 2)[0];
    };
    constexpr float snowId = 5;
    EXPECT_NE(biomeAt(795), snowId) << shore;
    EXPECT_EQ(biomeAt(805), snowId) << shore;

    // Where it follows the land the line wanders, and half of the ground on it is white.
    recipe.layers[2].settings.set("follow_land", true);
    recipe.layers[0].settings.set("value", 800.0);
    const std::vector<float> ids = overRegion(recipe, "biome", 40);
    EXPECT_NEAR(static_cast<double>(std::ranges::count(ids, snowId)) / 1600, 0.5, 0.15) << shore;
  }
}

TEST(DerivedControls, ThereIsNoSnowLineWhereItWouldDoNothing) {
  Recipe recipe = startRecipe(Start::Empty);
  EXPECT_TRUE(derivedControl(recipe, "climate"));
  recipe.layers[layerIndex(recipe, "biomes").value()].settings.set("model",
                                                                   std::string("height_bands"));
  EXPECT_FALSE(derivedControl(recipe, "climate"));
}

class ImportingMaps : public EditorFixture {
 protected:
  /// 33 pixels a side, rising by 5 m with each from 2000 m in the west.
  std::filesystem::path writeRamp() const {
    std::ofstream file(folder / "ramp.r32", std::ios::binary);
    for (int i = 0; i < 33 * 33; ++i) {
      const auto metres = static_cast<float>(2000 + 5 * (i % 33));
      file.write(std::bit_cast<std::array<char, 4>>(metres).data(), 4);
    }
    return folder / "ramp.r32";
  }
};

TEST_F(ImportingMaps, TheRecipeHoldsTheMapAtItsOwnHeights) {
  MapImport map = surveyMap({{{writeRamp()}}});
  EXPECT_EQ(map.widthMetres, 20 * 32);
  map.widthMetres = 3200;
  Editor editor = makeEditor(importedMap(map));
  editor.set("rivers", "enabled", false);
  compile(editor);
  ASSERT_EQ(editor.problem(), "");
  EXPECT_EQ(heightAt(*editor.terrain(), {-1600, 0}), 2000);
  EXPECT_EQ(heightAt(*editor.terrain(), {1600, 0}), 2160);
  EXPECT_EQ(heightAt(*editor.terrain(), {1700, 0}), -40);
  EXPECT_EQ(editor.recipe().region.number("extent"), 3200);
  EXPECT_EQ(editor.recipe().world.number("height_min"), 1990);
  EXPECT_EQ(editor.recipe().world.number("height_max"), 2170);
}

TEST_F(ImportingMaps, TheRegionOfAWideMapLiesWithinIt) {
  const MapImport map{.file = "wide.png", .columns = 201, .rows = 101, .widthMetres = 6000};
  EXPECT_EQ(importedMap(map).recipe.region.number("extent"), 3000);
}

TEST_F(ImportingMaps, AFileThatIsNoMapIsRefusedByName) {
  std::ofstream(folder / "notes.png") << "not a picture";
  EXPECT_THAT([&] { surveyMap({{{folder / "notes.png"}}}); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("notes.png")));
}

}  // namespace
}  // namespace skerry
