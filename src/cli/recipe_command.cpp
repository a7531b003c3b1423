#include <fmt/format.h>

#include "cli/command.h"
#include "cli/recipe_options.h"
#include "engine/recipe/recipe_json.h"

namespace skerry {
namespace {

int runRecipe(const Arguments& arguments) {
  const LoadedRecipe loaded = recipeOf(arguments);
  // Nothing is sampled, but what is printed should be what other commands accept.
  backendKindOf(arguments);
  compileWithWarnings(loaded);
  fmt::print("{}", formatRecipe(loaded.recipe));
  return 0;
}

}  // namespace

Command recipeCommand() {
  return {.name = "recipe",
          .summary = "Check a recipe, and print it with every value spelled out",
          .options = withRecipeOptions({}),
          .examples = {"skerry recipe landmass --seed 7 > world.json", "skerry recipe map.png"},
          .run = runRecipe};
}

}  // namespace skerry
