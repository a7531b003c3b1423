#include "program/explore_command.h"

#include "cli/recipe_options.h"
#include "cli/values.h"
#include "engine/core/error.h"
#include "formats/picture.h"
#include "formats/source_files.h"
#include "platform/console.h"
#ifdef SKERRY_WINDOW
#include "ui/window/explorer.h"
#ifdef SKERRY_LAB
#include "lab/benches/benches.h"
#endif
#endif

namespace skerry {
namespace {

#ifdef SKERRY_WINDOW
void chooseView(const Arguments& arguments, ExplorerOptions& options) {
  const std::vector<std::string> views = {"map", "3d", "compare", "lab", "sketches"};
  options.view = views[choiceOf(arguments, "--view", views)];
  if (arguments.has("--sketch")) options.view = "sketches";
#ifdef SKERRY_LAB
  options.makeBenches = labBenches(arguments.text("--sketch"));
#else
  if (options.view == "lab" || options.view == "sketches") throw Failure(labAbsence);
#endif
}

int openWindow(const Arguments& arguments, const LoadedRecipe& loaded) {
  ExplorerOptions options = {.recipe = loaded.recipe, .recipePath = loaded.origin};
  if (loaded.origin.empty()) options.presetName = loaded.name;

  chooseView(arguments, options);
  options.backend = static_cast<ExplorerBackend>(backendKindOf(arguments));
  if (arguments.has("--screenshot")) {
    options.screenshotPath = arguments.text("--screenshot");
    checkPictureName(options.screenshotPath);
    SourceFiles(loaded).checkIsNone(options.screenshotPath);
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
#else
int openWindow(const Arguments& /*arguments*/, const LoadedRecipe& /*loaded*/) {
  throw Failure(
      "this build has no window: name a command (see skerry --help), or build with "
      "-DSKERRY_WINDOW=ON");
}
#endif

int runExplore(const Arguments& arguments) {
  if (!arguments.has("--screenshot")) becomeWindowed();
  const LoadedRecipe loaded = recipeOf(arguments);
  // A bad recipe is reported here, before any window opens.
  RecipeCompiler().compile(loaded.recipe, loaded.folder);
  return openWindow(arguments, loaded);
}

}  // namespace

Command exploreCommand() {
  const std::vector<Option> own = {
      {"--view", "NAME", "Open in map (the default), 3d, compare, lab or sketches"},
      {"--sketch", "NAME", "Open on this sketch"},
      {"--screenshot", "FILE", "Save the window as .png or .jpg once it has settled, then exit"},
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
