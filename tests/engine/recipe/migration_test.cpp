#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/core/error.h"
#include "support/sampling.h"

namespace skerry {

TEST(Migration, AFormat1FileIsAFormat2FileWithTheOldBehaviourSpelledOut) {
  const Recipe old =
      recipeOfLayers(R"({"type": "shape"}, {"type": "gabor_erosion"}, {"type": "biomes"})");
  EXPECT_EQ(old, newRecipeOfLayers(R"({"type": "shape", "shapes_base": false, "clears": false},
      {"type": "gabor_erosion", "auto_fit": false, "wavelength": 500, "peak_height": 500, "wear": 0},
      {"type": "biomes", "sea_reach": 0, "follow_land": false})"));
  EXPECT_THAT(formatRecipe(old), testing::HasSubstr(R"("skerry": 2)"));
  EXPECT_EQ(parseRecipe(formatRecipe(old)), old);
}

TEST(Migration, KeysThatAFormat1FileGivesWinOverItsDefaults) {
  const Recipe recipe =
      recipeOfLayers(R"({"type": "gabor_erosion", "wavelength": 77, "auto_fit": true})");
  EXPECT_EQ(recipe.layers[0].settings.number("wavelength"), 77);
  EXPECT_TRUE(recipe.layers[0].settings.flag("auto_fit"));
}

TEST(Migration, FormerNamesWorkInFilesOfEitherFormatAndInAssignments) {
  const Recipe expected =
      newRecipeOfLayers(R"({"type": "islands", "foothills": 1, "foothill_rings": 2,
      "peak_width": 3, "peak_width_variation": 0.5, "peak_separation": 4})");
  const char* former =
      R"({"type": "islands", "r": 1, "d": 2, "b": 3, "b_spread": 0.5, "exponent": 4})";
  EXPECT_EQ(recipeOfLayers(former), expected);
  EXPECT_EQ(newRecipeOfLayers(former), expected);

  Recipe assigned = newRecipeOfLayers(R"({"type": "islands"})");
  for (const char* key : {"r=1", "d=2", "b=3", "b_spread=0.5", "exponent=4"}) {
    applyAssignment(assigned, fmt::format("islands.{}", key));
  }
  EXPECT_EQ(assigned, expected);
}

TEST(Migration, AFormerNameBelongsToOneLayerType) {
  EXPECT_THROW(recipeOfLayers(R"({"type": "noise", "b": 3})"), InputError);
  Recipe recipe = recipeOfLayers(R"({"id": "islands", "type": "noise"})");
  EXPECT_THROW(applyAssignment(recipe, "islands.b=3"), InputError);
}

TEST(Migration, AFormerNameThatAScriptAddsToASavedFileWins) {
  for (const char* keys : {R"("peak_width": 3.5, "b": 2)", R"("b": 2, "peak_width": 3.5)"}) {
    const Recipe recipe = newRecipeOfLayers(fmt::format(R"({{"type": "islands", {}}})", keys));
    EXPECT_EQ(recipe.layers[0].settings.number("peak_width"), 2) << keys;
  }
}

TEST(Migration, AFormerNameWithoutEffectStillGetsItsWarning) {
  std::set<std::string> written;
  const Recipe recipe = parseRecipe(
      R"({"skerry": 1, "layers": [{"type": "biomes", "model": "height_bands", "unsquish": 1}]})",
      &written);
  EXPECT_THAT(idleKeyWarnings(recipe, written),
              testing::ElementsAre(testing::HasSubstr("widen_thin_biomes")));
}

}  // namespace skerry
