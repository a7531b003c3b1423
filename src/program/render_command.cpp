#include "program/render_command.h"

#ifdef SKERRY_WINDOW
#include <fmt/format.h>

#include "cli/recipe_options.h"
#include "cli/values.h"
#include "engine/core/error.h"
#include "formats/picture.h"
#include "formats/source_files.h"
#include "platform/gl_context.h"
#include "view3d/still_picture.h"
#endif

namespace skerry {

#ifdef SKERRY_WINDOW
namespace {

/// The picture is encoded in memory, with sizes that must fit an int.
constexpr std::int64_t mostRenderedPixels = 300'000'000;
constexpr int longestRenderedSide = 65535;
/// Chunks of every level come back to the same bakes.
constexpr std::size_t renderBakeBytes = std::size_t{1} << 30;

int runRender(const Arguments& arguments) {
  const LoadedRecipe loaded = recipeOf(arguments);
  const std::filesystem::path output = arguments.text("--output");
  checkPictureName(output);
  SourceFiles(loaded).checkIsNone(output);

  StillRequest request{.view = StoredView(loaded.recipe, {.plain = arguments.has("--plain")})};
  if (arguments.has("--size")) {
    const auto [width, height] = countsOf(arguments, "--size", "WxH");
    if (std::int64_t{width} * height > mostRenderedPixels ||
        std::max(width, height) > longestRenderedSide) {
      throw InputError(
          fmt::format("--size may be {} pixels a side and {} million in all, not {}x{}",
                      longestRenderedSide, mostRenderedPixels / 1'000'000, width, height));
    }
    request.width = width;
    request.height = height;
  }
  const Plan plan = compileWithWarnings(loaded);
  const std::shared_ptr<const Backend> backend =
      makeBackend(backendKindOf(arguments), renderBakeBytes);
  const std::unique_ptr<GlContext> context = makeHeadlessContext();
  savePicture(drawStill(plan, backend, request), output);
  return 0;
}

}  // namespace

Command renderCommand() {
  const std::vector<Option> own = {
      {.names = "-o,--output",
       .valueName = "FILE",
       .help = "The picture: .png or .jpg",
       .isRequired = true},
      {"--size", "WxH", "In pixels (1920x1080)"},
      {"--plain", "", "Show only what an export holds"},
  };
  return {
      .name = "render",
      .summary = "Save a picture of the 3D view, from the recipe's camera",
      .options = withRecipeOptions(own),
      .examples =
          {"skerry render alps -o alps.jpg --size 3840x2160",
           "skerry render woodland -o walk.png --set camera.eye_height=1.7 --set camera.pitch=0",
           "skerry list camera"},
      .run = runRender};
}
#else
Command renderCommand() {
  return {.name = "render",
          .absence = "this build has no 3D view to render with: build with -DSKERRY_WINDOW=ON"};
}
#endif

}  // namespace skerry
