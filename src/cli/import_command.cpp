#include <fmt/format.h>

#include "cli/command.h"
#include "cli/recipe_options.h"
#include "cli/terminal.h"
#include "cli/values.h"
#include "engine/core/units.h"
#include "engine/core/work.h"
#include "import/imported_recipe.h"

namespace skerry {
namespace {

void warnOfGuesses(const MapImport& map, const GivenMapKeys& given) {
  if (map.isPlaced) return;
  if (!given.has("extent")) {
    printWarning(fmt::format(
        "the file gives no size, so its width of {} is a guess; correct it with --set map.extent=M",
        formatQuantity(map.widthMetres, "m")));
  }
  if (!map.holdsMetres && !given.has("low") && !given.has("high")) {
    printWarning(
        "the file gives no heights, so black is 0 m and white is 1000 m; correct them with --set "
        "map.low=M --set map.high=M");
  }
}

int runImport(const Arguments& arguments) {
  const std::vector<std::string>& names = arguments.all("FILE");
  const ImportRequest request{
      .files = {.paths = {names.begin(), names.end()},
                .crs = arguments.text("--crs"),
                .heightUnit = static_cast<HeightUnit>(
                    choiceOf(arguments, "--height-unit", {"auto", "metres", "feet"}))},
      .assignments = arguments.all("--set")};
  const std::filesystem::path output = arguments.text("--output");
  checkRecipeTarget(output);

  const StopRequests stopRequests;
  const WorkScope untilStopped({.isCancelled = StopRequests::any});
  MapImport map = surveyMap(request);
  for (const std::filesystem::path& file : saveImport(map, request.assignments, output)) {
    fmt::print("Wrote {}\n", file.string());
  }
  fmt::print("{}x{} pixels, {} apart", map.columns, map.rows,
             formatQuantity(map.widthMetres / (map.columns - 1), "m"));
  if (map.holdsMetres) {
    fmt::print(", with heights from {} m to {} m", formatDecimal(map.values.low, 1),
               formatDecimal(map.values.high, 1));
  }
  fmt::print("\n");
  if (map.location) fmt::print("The origin lies at {}\n", map.location->text());
  for (const std::string& note : map.remarks.notes) fmt::print("{}\n", note);
  for (const std::string& warning : map.remarks.warnings) printWarning(warning);
  warnOfGuesses(map, givenMapKeys(request.assignments));
  if (!map.converted) compileWithWarnings(loadRecipe(output.string()));
  return 0;
}

}  // namespace

Command importCommand() {
  return {
      .name = "import",
      .summary = "Make a recipe from elevation data or a heightmap",
      .options = {{.names = "FILE",
                   .valueName = "FILE ...",
                   .help = "GeoTIFF, SRTM .hgt, Esri .asc, XYZ or other elevation data,\n"
                           "in one file or in tiles; or a PNG, JPEG, EXR or raw heightmap",
                   .isRequired = true,
                   .takesMany = true},
                  {.names = "-o,--output",
                   .valueName = "RECIPE.json",
                   .help = "The recipe. Converted data goes beside it. Required",
                   .isRequired = true},
                  {"--crs", "CODE", "The data's coordinate system, such as EPSG:27700 (its own)"},
                  {"--height-unit", "metres|feet", "The unit of the data's heights (its own)"},
                  {"--set", "ID.KEY=VALUE",
                   "Change a key of the recipe, whose image layer is map; may repeat"}},
      .examples = {"skerry import N46E007.hgt N46E008.hgt -o alps.json",
                   "skerry import hill.png -o hill.json --set map.extent=4000 --set map.high=600"},
      .run = runImport};
}

}  // namespace skerry
