#include <fmt/core.h>

#include "cli/scene_options.h"
#include "core/error.h"
#include "sketches/sketch.h"

namespace skerry {
namespace {

int runSketch(const Arguments& arguments) {
  const Sketch& sketch = sketchNamed(arguments.text("NAME"));
  SketchInput input{Settings(sketch.parameters), seedOf(arguments)};
  applySettings(input.settings, arguments.all("--set"));
  const ScenePicture picture(arguments, "--output");
  if (!picture.wanted() && !arguments.has("--json")) {
    throw InputError("give -o FILE for the picture, or --json for the figures");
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

Command sketchCommand() {
  return {.name = "sketch",
          .summary = "Draw a sketch: a generator that is not terrain",
          .options = withSceneOptions({{.names = "NAME",
                                        .valueName = "NAME",
                                        .help = "One of those that skerry list shows",
                                        .isRequired = true},
                                       {"-o,--output", "FILE", "A .png or .svg file"}},
                                      "Change a key, from skerry list NAME; may repeat"),
          .examples = {"skerry sketch superformula -o shape.svg --seed 4 --set lobes=5",
                       "skerry sketch hashes --json"},
          .run = runSketch};
}

}  // namespace skerry
