#include <gmock/gmock.h>

#include "engine/core/error.h"
#include "engine/recipe/plan.h"
#include "engine/recipe/recipe_json.h"

namespace skerry {
namespace {

TEST(RecipeCamera, IsSavedOnlyOnceItIsSetAndLeavesTheTerrainAlone) {
  const Recipe before = parseRecipe(R"({"skerry": 1, "layers": [{"type": "noise"}]})");
  EXPECT_THAT(formatRecipe(before), testing::Not(testing::HasSubstr("camera")));

  Recipe recipe = before;
  applyAssignment(recipe, "camera.center=30,-40");
  EXPECT_EQ(parseRecipe(formatRecipe(recipe)).camera.get<Vec2>("center"), (Vec2{30, -40}));
  EXPECT_EQ(Plan(recipe).program("color").hash(), Plan(before).program("color").hash());
  EXPECT_THROW(applyAssignment(recipe, "camera.pitch=120"), InputError);
  EXPECT_THROW(parseRecipe(R"({"skerry": 1, "camera": {"zoom": 2}, "layers": []})"), InputError);
}

TEST(RecipeCamera, LeavesALayerOfThatIdItsKeys) {
  Recipe recipe = parseRecipe(R"({"skerry": 1, "layers": [{"id": "camera", "type": "shape"}]})");
  applyAssignment(recipe, "camera.center=5,6");
  EXPECT_EQ(recipe.layers[0].settings.get<Vec2>("center"), (Vec2{5, 6}));
  EXPECT_FALSE(recipe.hasCamera());
  applyAssignment(recipe, "camera.haze=1");
  EXPECT_EQ(recipe.camera.number("haze"), 1);
}

}  // namespace
}  // namespace skerry
