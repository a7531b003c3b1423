#include <fmt/format.h>

#include "cli/terminal.h"
#include "engine/core/error.h"
#include "engine/recipe/presets.h"
#include "formats/recipe_file.h"
#include "formats/source_files.h"
#include "gpu/gpu_backend.h"
#include "lab/commands/lab_commands.h"
#include "lab/commands/scene_options.h"
#include "lab/sketches/sketch.h"

namespace skerry {
namespace {

void addTerrain(const Arguments& arguments, const Sketch& sketch, SketchInput& input) {
  if (!sketch.usesTerrain) {
    if (arguments.has("--recipe"))
      throw InputError(fmt::format("the sketch \"{}\" takes no --recipe", sketch.name));
    return;
  }
  const LoadedRecipe loaded = loadRecipe(arguments.text("--recipe", defaultPreset));
  SourceFiles(loaded).checkIsNone(arguments.text("--output"));
  input.terrain = std::make_shared<Plan>(RecipeCompiler().compile(loaded.recipe, loaded.folder));
  input.region =
      squareAbout(loaded.recipe.region.get<Vec2>("center"), loaded.recipe.region.number("extent"));
}

int runSketch(const Arguments& arguments) {
  const Sketch& sketch = sketchNamed(arguments.text("NAME"));
  SketchInput input{Settings(sketch.parameters), seedOf(arguments)};
  applySettings(input.settings, arguments.all("--set"));
  const ScenePicture picture(arguments, "--output", sketch.formats);
  if (!picture.wanted() && !arguments.has("--json")) {
    throw InputError("give -o FILE for the picture, or --json for the figures");
  }

  addTerrain(arguments, sketch, input);
  try {
    if (sketch.usesGpu) input.gpu = std::make_shared<GpuBackend>();
  } catch (const Failure& failure) {
    printWarning(fmt::format("drawing on the CPU alone: {}", failure.what()));
  }

  const Scene scene = sketch.draw(input);
  picture.save(scene);
  if (arguments.has("--json")) {
    fmt::print("{{{}}}\n", jsonMembers(scene.figures));
  } else {
    for (const Figure& figure : scene.figures)
      fmt::print("{:<24} {}\n", figure.name, figure.text());
  }
  return 0;
}

}  // namespace

std::vector<ListedSketch> listedSketches() {
  std::vector<ListedSketch> listed;
  for (const Sketch& sketch : sketches()) {
    listed.push_back({sketch.name, sketch.summary, &sketch.parameters});
  }
  return listed;
}

Command sketchCommand() {
  return {
      .name = "sketch",
      .summary = "Draw a sketch: a generator that is not terrain",
      .options = withSceneOptions(
          {{.names = "NAME",
            .valueName = "NAME",
            .help = "One of those that skerry list shows",
            .isRequired = true},
           {"-o,--output", "FILE", "A .png or .jpg; or .svg, .csv, .obj or .glb, where that suits"},
           {"--recipe", "RECIPE", "The terrain of the voxel sketch (island)"}},
          "Change a key, from skerry list NAME; may repeat"),
      .examples = {"skerry sketch superformula -o shape.svg --seed 4 --set lobes=5",
                   "skerry sketch voxel --recipe canyons -o block.glb",
                   "skerry sketch hashes --json"},
      .run = runSketch};
}

}  // namespace skerry
