#include "app/explorer.h"
#include "cli/command.h"
#include "cli/recipe_options.h"
#include "cli/values.h"
#include "core/error.h"
#include "io/picture.h"
#include "sketches/sketch.h"
#include "terrain/presets.h"

namespace skerry {
namespace {

int runExplore(const Arguments& arguments) {
  LoadedRecipe loaded = recipeOf(arguments);
  // A bad recipe is reported here, before any window opens.
  RecipeCompiler().compile(loaded.recipe, loaded.folder);

  ExplorerOptions options = {.recipe = std::move(loaded.recipe)};
  const std::filesystem::path given = arguments.text("RECIPE", defaultPreset);
  if (std::error_code ignored; exists(given, ignored) && !is_directory(given, ignored)) {
    options.recipePath = given;
  } else {
    options.presetName = loaded.name;
  }
  options.view = static_cast<ExplorerView>(
      choiceOf(arguments, "--view", {"map", "3d", "compare", "lab", "sketches"}));
  if (arguments.has("--sketch")) {
    options.sketch = &sketchNamed(arguments.text("--sketch"));
    options.view = ExplorerView::Sketches;
  }
  options.backend = static_cast<ExplorerBackend>(backendKindOf(arguments));
  if (arguments.has("--screenshot")) {
    options.screenshotPath = arguments.text("--screenshot");
    checkPictureName(options.screenshotPath);
  }
  if (arguments.has("--window")) {
    const std::array size = countsOf(arguments, "--window", "WxH");
    options.windowWidth = size[0];
    options.windowHeight = size[1];
  }
  if (arguments.has("--ui-scale")) {
    options.uiScale = numberOf(arguments, "--ui-scale");
    if (options.uiScale < 0.5 || options.uiScale > 4) {
      throw InputError("--ui-scale needs a number from 0.5 to 4");
    }
  }
  return runExplorer(options);
}

}  // namespace

Command exploreCommand() {
  const std::vector<Option> own = {
      {"--view", "NAME", "Open in map (the default), 3d, compare, lab or sketches"},
      {"--sketch", "NAME", "Open on this sketch"},
      {"--screenshot", "FILE", "Save the window as a PNG once it has settled, then exit"},
      {"--window", "WxH", "The window's size in pixels"},
      {"--ui-scale", "S", "The size of text and controls, where 1 is 100%"},
  };
  return {
      .summary = "Skerry, a terrain and noise explorer. Without a command, it opens its window.",
      .options = withRecipeOptions(own, false),
      .examples = {"skerry landmass --view 3d", "skerry export landmass -o map.png --size 4097",
                   "skerry export --help"},
      .run = runExplore};
}

}  // namespace skerry
