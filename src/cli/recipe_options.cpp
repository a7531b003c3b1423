#include "cli/recipe_options.h"

#include "cli/terminal.h"
#include "cli/values.h"
#include "engine/graph/cpu_backend.h"
#include "engine/recipe/layer_order.h"
#include "engine/recipe/presets.h"
#include "engine/recipe/recipe_json.h"
#include "gpu/gpu_backend.h"

namespace skerry {
namespace {

std::vector<Option> joined(std::vector<Option> first, const std::vector<Option>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace

std::vector<Option> withRecipeOptions(const std::vector<Option>& own, bool recipeIsRequired) {
  return joined(
      {
          {.names = "RECIPE",
           .valueName = "RECIPE",
           .help = "A JSON file, a PNG that Skerry exported, or a preset's name",
           .isRequired = recipeIsRequired},
          {"--seed", "N", "Replace the recipe's seed"},
          {"--set", "ID.KEY=VALUE", "Change a key of a layer, world, region or camera; may repeat"},
          {"--backend", "cpu|scalar|gpu", "What computes the terrain (cpu, which uses SIMD)"},
      },
      own);
}

std::vector<Option> withRegionOptions(const std::vector<Option>& own) {
  return joined(
      {
          {"--size", "W[xH]", "Samples across, which lie on both edges (1025)"},
          {"--center", "X,Y", "The middle of the region, in metres east and north"},
          {"--extent", "M", "The region's width from west to east, in metres"},
          {"--map", "NAME",
           "height (the default), color, normal, slope, water, biome,\n"
           "materials or any channel"},
      },
      own);
}

LoadedRecipe recipeOf(const Arguments& arguments) {
  LoadedRecipe loaded = loadRecipe(arguments.text("RECIPE", showcasePreset));
  if (arguments.has("--seed")) {
    loaded.recipe.seed = static_cast<std::uint32_t>(integerOf(arguments, "--seed", 0, UINT32_MAX));
  }
  for (const std::string& assignment : arguments.all("--set")) {
    applyAssignment(loaded.recipe, assignment);
    loaded.handWritten.insert(assignment.substr(0, assignment.find('=')));
  }
  for (const std::string& warning : idleKeyWarnings(loaded.recipe, loaded.handWritten)) {
    printWarning(warning);
  }
  for (const std::string& warning : periodWarnings(loaded.recipe)) printWarning(warning);
  for (const std::string& warning : layerWarnings(loaded.recipe)) printWarning(warning);
  for (const std::string& warning : idleRangeWarnings(loaded)) printWarning(warning);
  return loaded;
}

Plan compileWithWarnings(const LoadedRecipe& loaded) {
  Plan plan = RecipeCompiler().compile(loaded.recipe, loaded.folder);
  for (const std::string& line : plan.warningLines()) printWarning(line);
  return plan;
}

void applyRegion(const Arguments& arguments, Recipe& recipe) {
  if (arguments.has("--center")) {
    recipe.region.set("center", parsePoint("--center", arguments.text("--center")));
  }
  if (arguments.has("--extent")) recipe.region.set("extent", numberOf(arguments, "--extent"));
}

BackendKind backendKindOf(const Arguments& arguments) {
  return static_cast<BackendKind>(choiceOf(arguments, "--backend", {"cpu", "scalar", "gpu"}));
}

std::unique_ptr<Backend> makeBackend(BackendKind kind, std::size_t bakeBytes) {
  auto bakes = std::make_shared<BakeCache>(bakeBytes);
  if (kind == BackendKind::Gpu) return std::make_unique<GpuBackend>(std::move(bakes));
  return std::make_unique<CpuBackend>(std::move(bakes),
                                      kind == BackendKind::Scalar ? Target::Scalar : bestTarget());
}

}  // namespace skerry
