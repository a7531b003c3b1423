#include <fmt/format.h>

#include "cli/command.h"
#include "cli/recipe_options.h"
#include "cli/terminal.h"
#include "cli/values.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "export/export.h"
#include "export/geojson.h"
#include "export/scatter_csv.h"
#include "formats/source_files.h"

namespace skerry {
namespace {

std::optional<Tiling> tilesAskedFor(const Arguments& arguments) {
  if (!arguments.has("--tiles")) {
    for (const char* flag : {"--edges", "--shard", "--resume"}) {
      if (arguments.has(flag)) throw InputError(fmt::format("{} needs --tiles", flag));
    }
    return {};
  }
  const std::array counts = countsOf(arguments, "--tiles", "CxR");
  Tiling tiling = {.columns = counts[0], .rows = counts[1], .resume = arguments.has("--resume")};
  if (arguments.has("--edges")) {
    tiling.edges = static_cast<TileEdges>(choiceOf(arguments, "--edges", {"shared", "separate"}));
  }
  if (arguments.has("--shard")) {
    const std::array shard = countsOf(arguments, "--shard", "K/N");
    tiling.shard = shard[0];
    tiling.shardCount = shard[1];
  }
  return tiling;
}

MeshOptions meshAskedFor(const Arguments& arguments) {
  MeshOptions mesh = {.water = arguments.has("--water")};
  if (arguments.has("--max-error")) mesh.maxErrorMetres = numberOf(arguments, "--max-error");
  if (arguments.has("--texture-size")) {
    mesh.textureWidth = static_cast<int>(integerOf(arguments, "--texture-size", 2, maxTextureSide));
  }
  return mesh;
}

ExportRequest requestOf(const Arguments& arguments) {
  LoadedRecipe loaded = recipeOf(arguments);
  ExportRequest request = {.recipe = std::move(loaded.recipe),
                           .recipeFolder = std::move(loaded.folder),
                           .recipeOrigin = std::move(loaded.origin),
                           .output = arguments.text("--output"),
                           .map = arguments.text("--map", "height"),
                           .tiles = tilesAskedFor(arguments),
                           .mesh = meshAskedFor(arguments)};
  applyRegion(arguments, request.recipe);
  if (arguments.has("--rotation"))
    request.recipe.region.set("rotation", numberOf(arguments, "--rotation"));
  if (arguments.has("--size")) {
    const std::array size = countsOf(arguments, "--size", "WxH");
    request.width = size[0];
    request.height = size[1];
  }
  if (arguments.has("--format")) request.format = formatNamed(arguments.text("--format"));
  if (arguments.has("--for")) request.engine = engineNamed(arguments.text("--for"));
  if (arguments.has("--normals")) {
    request.normals =
        static_cast<NormalConvention>(choiceOf(arguments, "--normals", {"opengl", "directx"}));
  }
  if (arguments.has("--threads")) {
    request.threads = static_cast<int>(integerOf(arguments, "--threads", 1, maxExportThreads));
  }
  return request;
}

// A .csv of scatter, or a .geojson.
int exportList(const Arguments& arguments, const std::string& extension) {
  for (const char* flag : {"--map", "--normals", "--format", "--edges", "--shard", "--resume",
                           "--max-error", "--water", "--texture-size", "--threads"}) {
    if (arguments.has(flag))
      throw InputError(fmt::format("{} does not apply to a {} file", flag, extension));
  }
  const ExportRequest request = requestOf(arguments);
  SourceFiles sources(request.recipe, request.recipeFolder);
  sources.add(request.recipeOrigin, recipeRole);
  sources.checkIsNone(request.output);
  const Plan plan = RecipeCompiler().compile(request.recipe, request.recipeFolder);
  for (const std::string& line : plan.warningLines()) printWarning(line);
  const Vec2 center = request.recipe.region.get<Vec2>("center");
  const double extent = request.recipe.region.number("extent");
  const bool isSized = arguments.has("--size");
  const Raster raster(center, extent, isSized ? request.width : 2, isSized ? request.height : 2);
  const Vec2 half = Vec2{extent, raster.step() * (raster.height() - 1)} / 2;
  const bool isScatter = extension == ".csv";
  const std::size_t count = (isScatter ? saveScatterCsv : saveGeoJson)(
      plan, {center - half, center + half}, turnOf(request.recipe),
      *makeBackend(backendKindOf(arguments)), request.output, TerminalMonitor().monitor());
  fmt::print("Wrote {}\n{} {}{}\n", request.output.string(), count, isScatter ? "item" : "feature",
             count == 1 ? "" : "s");
  return 0;
}

int runExportCommand(const Arguments& arguments) {
  const std::filesystem::path output = arguments.text("--output");
  const bool isFolder = arguments.has("--for") || arguments.has("--tiles");
  const std::string extension = lowerCase(output.extension().string());
  if ((extension == ".csv" || extension == ".geojson") && !isFolder)
    return exportList(arguments, extension);
  shareHeapsBetweenThreads();
  const ExportRequest request = requestOf(arguments);
  const std::unique_ptr<Backend> backend = makeBackend(backendKindOf(arguments));
  const ExportReport report = runExport(request, *backend, TerminalMonitor().monitor());

  if (request.tiles || request.engine) {
    fmt::print("Wrote {} {} in {}\n", report.files.size(),
               report.files.size() == 1 ? "file" : "files", request.output.string());
  } else {
    for (const std::filesystem::path& file : report.files) fmt::print("Wrote {}\n", file.string());
  }
  for (const std::string& note : report.notes) fmt::print("{}\n", note);
  for (const std::string& warning : report.warnings) printWarning(warning);
  return 0;
}

}  // namespace

Command exportCommand() {
  const std::string folders = "Folders";
  const std::string meshes = "Meshes (.obj and .glb)";
  const std::vector<Option> own = {
      {.names = "-o,--output",
       .valueName = "PATH",
       .help = "A .png, .r16, .r32, .exr, .tif, .asc, .obj or .glb file; a .csv\n"
               "of scatter; a .geojson of rivers, roads and lakes; or a\n"
               "folder, with --for or --tiles. Required",
       .isRequired = true},
      {"--rotation", "DEGREES", "The way that the top faces, clockwise from north"},
      {"--normals", "opengl|directx", "Whether green points north (opengl) or south"},
      {"--threads", "N", "How many threads to use (all cores)"},
      {"--for", "ENGINE", "Write a folder for unreal, unity, godot, blender or gis", folders},
      {"--tiles", "CxR", "Split the region into tiles of --size each", folders},
      {"--format", "EXT", "The format of the files (png, or the engine's)", folders},
      {"--edges", "shared|separate", "Whether tiles repeat their edge samples (shared)", folders},
      {"--shard", "K/N", "Write only the Kth of every N tiles, with K from 1", folders},
      {"--resume", "", "Keep the tiles that are whole and up to date", folders},
      {"--max-error", "M", "Simplify, keeping within M metres of every sample", meshes},
      {"--water", "", "Add the sea, rivers and lakes", meshes},
      {"--texture-size", "W", "The colour texture's width (one pixel a sample)", meshes},
  };
  return {.name = "export",
          .summary = "Write a heightmap, another map, a mesh, tiles or a folder for an engine",
          .options = withRecipeOptions(withRegionOptions(own)),
          .examples = {"skerry export landmass -o map.png --size 4097",
                       "skerry export world.json -o normal.png --map normal --center -500,2000",
                       "skerry export landmass -o land.glb --max-error 0.5 --water",
                       "skerry export landmass --for unreal --size 2017 -o landscape",
                       "skerry export landmass --tiles 8x8 --extent 65536 -o world --resume"},
          .run = runExportCommand};
}

}  // namespace skerry
