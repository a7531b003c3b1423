#include <fmt/format.h>

#include "cli/command.h"
#include "cli/recipe_options.h"
#include "engine/recipe/recipe_json.h"
#include "formats/source_files.h"

namespace skerry {
namespace {

int runRecipe(const Arguments& arguments) {
  const LoadedRecipe loaded = recipeOf(arguments);
  // Nothing is sampled, but what is printed should be what other commands accept.
  backendKindOf(arguments);
  const std::filesystem::path output = arguments.text("--output");
  if (arguments.has("--output")) checkRecipeTarget(output);
  SourceFiles(loaded).checkIsNone(output);
  compileWithWarnings(loaded);
  if (output.empty()) {
    fmt::print("{}", formatRecipe(withImagesRelativeTo(loaded.recipe, {}, {})));
  } else {
    saveRecipe(loaded.recipe, loaded.folder, output);
  }
  return 0;
}

}  // namespace

Command recipeCommand() {
  return {.name = "recipe",
          .summary = "Check a recipe, and print it with every value spelled out",
          .options = withRecipeOptions({{"-o,--output", "FILE", "Save it as this .json instead"}}),
          .examples = {"skerry recipe landmass --seed 7 -o world.json", "skerry recipe map.png"},
          .run = runRecipe};
}

}  // namespace skerry
