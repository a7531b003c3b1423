#include "export/export_job.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/core/units.h"
#include "engine/graph/bake_plan.h"
#include "export/engine_rules.h"
#include "export/import_scripts.h"
#include "export/safe_names.h"
#include "export/triangulation.h"
#include "platform/files.h"

namespace skerry {
namespace {

// libpng, and so most readers, refuse a longer side.
constexpr int maxFileSide = 1'000'000;
constexpr std::int64_t maxFileSamples = std::int64_t{65537} * 65537;
constexpr std::int64_t maxMosaicSide = 2'000'000'000;
constexpr std::int64_t maxTiles = 1'000'000;
constexpr double slowBakeSeconds = 30;

std::string roughDuration(double seconds) {
  constexpr std::pair<const char*, double> units[] = {
      {"days", 86400}, {"hours", 3600}, {"minutes", 60}};
  for (const auto& [name, length] : units) {
    const double count = seconds / length;
    if (count >= 1.5)
      return fmt::format("{:.0f} {}", roundedTo(count, std::max(count / 3, 1.0)), name);
  }
  return fmt::format("{:.0f} seconds", roundedTo(seconds, 10));
}

bool writesFolder(const ExportRequest& request) {
  return request.engine || request.tiles;
}

Format formatOf(const ExportRequest& request) {
  if (request.output.empty()) throw InputError("the output needs a name");
  if (!writesFolder(request)) {
    const Format format = formatOfFile(request.output);
    if (request.format.value_or(format) == format) return format;
    throw InputError(fmt::format("{} does not end in .{}, the format asked for",
                                 quotedPath(request.output),
                                 formatInfo(*request.format).extension));
  }
  if (!request.engine) {
    const Format named = formatByExtension(request.output).value_or(Format::Png);
    if (!request.format && named != Format::Png) {
      throw InputError(fmt::format("tiles go in a folder: for .{0} files, add --format {0}",
                                   formatInfo(named).extension));
    }
    return request.format.value_or(Format::Png);
  }

  const EngineInfo& engine = engineInfo(*request.engine);
  const Format format = request.format.value_or(engine.formats.front());
  std::vector<std::string> accepted;
  for (const Format candidate : engine.formats) {
    if (candidate == format) return format;
    accepted.push_back("." + formatInfo(candidate).extension);
  }
  throw InputError(fmt::format("heights for {} cannot be .{}: use {}", engine.title,
                               formatInfo(format).extension, commaList(accepted)));
}

ExportOutline outlineOf(const ExportRequest& request, int width, int height) {
  if (width < 2 || height < 1) {
    throw InputError(fmt::format("a size of {}x{} is too small: the least is 2x1", width, height));
  }
  if (std::max(width, height) > maxFileSide || std::int64_t{width} * height > maxFileSamples) {
    throw InputError(fmt::format("a size of {}x{} is too large for one file: split it into tiles",
                                 width, height));
  }
  return {formatOf(request), width, height};
}

ExportLayout checkedLayout(const ExportRequest& request) {
  const Tiling tiling = request.tiles.value_or(Tiling{});
  if (tiling.columns < 1 || tiling.rows < 1 ||
      std::int64_t{tiling.columns} * tiling.rows > maxTiles) {
    throw InputError(fmt::format("there must be 1 to {} tiles, not {}x{}", maxTiles, tiling.columns,
                                 tiling.rows));
  }
  if (tiling.shard < 1 || tiling.shard > tiling.shardCount) {
    throw InputError(fmt::format("there is no shard {}/{}: K in K/N runs from 1 to N", tiling.shard,
                                 tiling.shardCount));
  }
  return layoutFor(request);
}

int sharedSamples(const Tiling& tiling) {
  return tiling.edges == TileEdges::Shared ? 1 : 0;
}

Raster mosaicOf(const Recipe& recipe, const ExportOutline& outline, const Tiling& tiling) {
  const auto side = [shared = sharedSamples(tiling)](int tiles, int samples) {
    if (tiles > 1 && samples == shared) throw InputError("tiles of one row cannot share edges");
    const std::int64_t total = std::int64_t{tiles} * (samples - shared) + shared;
    if (total > maxMosaicSide) {
      throw InputError(
          fmt::format("the tiles span {} samples, and the most is {}", total, maxMosaicSide));
    }
    return static_cast<int>(total);
  };
  return {recipe.region.get<Vec2>("center"), recipe.region.number("extent"),
          side(tiling.columns, outline.width), side(tiling.rows, outline.height)};
}

void checkMesh(const ExportJob& job) {
  const MeshOptions& options = job.request.mesh;
  const ExportOutline& outline = job.outline;
  if (!formatInfo(outline.format).isMesh) {
    if (!options.water && options.maxErrorMetres == 0 && options.textureWidth == 0) return;
    throw InputError("water, a largest error and a texture size are for .obj and .glb meshes only");
  }
  if (job.request.map != "height" && !job.request.engine) {
    throw InputError(fmt::format("a mesh holds heights and colours: export the map {} as an image",
                                 inQuotes(job.request.map)));
  }
  if (outline.height < 2 || std::max(outline.width, outline.height) > maxMeshSide) {
    throw InputError(
        fmt::format("a mesh takes 2 to {} samples a side, not {}x{}: use tiles for more",
                    maxMeshSide, outline.width, outline.height));
  }
  if (job.tiling.edges == TileEdges::Separate) {
    throw InputError("mesh tiles must have shared edges, or there would be gaps between them");
  }
  if (!std::isfinite(options.maxErrorMetres) || options.maxErrorMetres < 0) {
    throw InputError(
        fmt::format("a mesh's largest error must be 0 m or more, not {}", options.maxErrorMetres));
  }
  if (job.textureWidth() < 2 || job.textureWidth() > maxTextureSide ||
      job.textureHeight() > maxTextureSide) {
    throw InputError(fmt::format("a texture takes 2 to {} pixels a side, not {}x{}", maxTextureSide,
                                 job.textureWidth(), job.textureHeight()));
  }
}

void checkTurn(const ExportJob& job) {
  if (job.turn.isNone()) return;
  if (job.outline.format == Format::Asc)
    throw InputError("an .asc file has no way to say that its region is rotated: use .tif");
  const Box world = job.turn.boxInWorld(
      joined(job.sheetOf(job.tile(0)), job.sheetOf(job.tile(job.tileCount() - 1))));
  for (const double edge : {world.low.x, world.low.y, world.high.x, world.high.y})
    checkedCoordinate(edge);
}

FileName nameFor(const std::string& stem, Format format) {
  return {stem, "." + formatInfo(format).extension};
}

void addImages(ExportJob& job, const std::string& mapName, Format format, const FileName& name) {
  const NormalConvention normals = job.request.normals.value_or(
      job.request.engine == Engine::Unreal ? NormalConvention::DirectX : NormalConvention::OpenGl);
  // Unreal would take NAME.json for the description of a raw heightmap.
  const std::string legendName = name.stem + "_legend.json";
  int number = 0;
  for (Map& map : findMaps(job.plan, mapName, normals)) {
    const std::string stem = numbered(name.stem, ++number);
    map.turn = job.turn;
    map.hasHalfAlpha = map.kind == MapKind::Color && job.request.engine == Engine::Godot;
    // Unity's splat maps have a power of two along each side, over the same ground.
    const int fewer = map.kind == MapKind::Splat && job.request.engine == Engine::Unity ? 1 : 0;
    const PixelLayout layout =
        layoutOf(map, format, job.outline.width - fewer, job.outline.height - fewer);
    job.images.push_back(
        {map, format, {stem, name.extension}, layout, legendOf(map).empty() ? "" : legendName});
  }
}

void addEngineOutputs(ExportJob& job, Engine engine) {
  Format heightFormat = job.outline.format;
  if (formatInfo(heightFormat).isMesh) {
    job.mesh = nameFor("terrain", heightFormat);
    heightFormat = Format::Exr;
  }
  // Unity's import dialog lists only .raw files.
  addImages(job, "height", heightFormat,
            engine == Engine::Unity ? FileName{"height", ".raw"} : nameFor("height", heightFormat));

  std::vector<std::string> masks = {"color", "normal", "slope", "water", "biome"};
  const std::vector<std::string> paint =
      engine == Engine::Unity ? std::vector<std::string>{"materials"} : paintLayersOf(job.plan);
  const std::string& extra = job.request.map;
  if (extra != "height" && std::ranges::count(masks, extra) + std::ranges::count(paint, extra) == 0)
    masks.push_back(extra);
  masks.insert(masks.end(), paint.begin(), paint.end());
  const bool isPlaced = heightFormat == Format::Tiff || heightFormat == Format::Asc;
  const Format maskFormat = isPlaced ? Format::Tiff : Format::Png;
  for (const std::string& mask : masks) addImages(job, mask, maskFormat, nameFor(mask, maskFormat));

  job.levelName = {"level", ".json"};
  if (!job.plan.scatters().empty()) job.scatterName = {"scatter", ".csv"};
  if (engine == Engine::Gis) job.featuresName = {"features", ".geojson"};
  job.scripts = importScriptsFor(engine);
}

}  // namespace

ExportJob::ExportJob(const ExportRequest& asked, const Plan& compiled)
    : ExportJob(asked, compiled, checkedLayout(asked)) {}

ExportJob::ExportJob(const ExportRequest& asked, const Plan& compiled, const ExportLayout& layout)
    : request(asked),
      plan(compiled),
      outline(outlineOf(asked, layout.width, layout.height)),
      tiling(layout.tiling),
      mosaic(mosaicOf(asked.recipe, outline, tiling)),
      turn(turnOf(asked.recipe)),
      earth(earthLocationOf(asked.recipe)),
      folder(writesFolder(asked) ? asked.output : asked.output.parent_path()) {
  outline.stepMetres = mosaic.step();
  if (request.threads < 0 || request.threads > maxExportThreads) {
    throw InputError(
        fmt::format("there can be 1 to {} threads, not {}", maxExportThreads, request.threads));
  }
  checkMesh(*this);
  checkTurn(*this);
  outline.cautions = engineCautions(*this);
  if (request.engine) {
    addEngineOutputs(*this, *request.engine);
    return;
  }
  const FileName name =
      request.tiles ? nameFor(request.map, outline.format)
                    : FileName{request.output.stem().string(), request.output.extension().string()};
  if (formatInfo(outline.format).isMesh) {
    mesh = name;
  } else {
    addImages(*this, request.map, outline.format, name);
  }
}

Tile ExportJob::tile(int index) const {
  return tileAt(index % tiling.columns, index / tiling.columns);
}

Tile ExportJob::tileAt(int column, int row) const {
  Tile result = {column, row, column * (outline.width - sharedSamples(tiling)),
                 row * (outline.height - sharedSamples(tiling))};
  if (request.tiles) {
    // Unity counts its tiles northwards.
    result.suffix = request.engine == Engine::Unity
                        ? fmt::format("_{}_{}", column, tiling.rows - 1 - row)
                        : fmt::format("_x{}_y{}", column, row);
  }
  return result;
}

Box ExportJob::sheetOf(const Tile& piece) const {
  const int west = piece.firstSampleColumn;
  const int north = piece.firstSampleRow;
  return {{mosaic.x(west), mosaic.y(north + outline.height - 1)},
          {mosaic.x(west + outline.width - 1), mosaic.y(north)}};
}

Placement ExportJob::placementOf(const Tile& piece) const {
  return {turn.toWorld({mosaic.x(piece.firstSampleColumn), mosaic.y(piece.firstSampleRow)}),
          mosaic.step(), turn.right(), earth};
}

std::filesystem::path ExportJob::pathOf(const FileName& name, const Tile& piece) const {
  return folder / (name.stem + piece.suffix + name.extension);
}

ObjSideFiles ExportJob::objSidesOf(const Tile& piece) const {
  return objSides.value_or(ObjSideFiles::usual(pathOf(*mesh, piece)));
}

std::optional<std::filesystem::path> ExportJob::worldFileOf(const ImageOutput& image,
                                                            const Tile& piece) const {
  if (request.engine != Engine::Gis || image.format != Format::Png) return {};
  return pathOf({image.name.stem, ".pgw"}, piece);
}

std::optional<std::filesystem::path> ExportJob::projectionFileOf(const ImageOutput& image,
                                                                 const Tile& piece) const {
  if (!earth || (image.format != Format::Asc && !worldFileOf(image, piece))) return {};
  return pathOf({image.name.stem, image.format == Format::Asc ? ".prj" : ".png.aux.xml"}, piece);
}

int ExportJob::textureWidth() const {
  return request.mesh.textureWidth == 0 ? outline.width : request.mesh.textureWidth;
}

int ExportJob::textureHeight() const {
  const std::int64_t cells =
      (std::int64_t{textureWidth()} - 1) * (outline.height - 1) / (outline.width - 1);
  return static_cast<int>(std::clamp<std::int64_t>(cells + 1, 2, maxMosaicSide));
}

double ExportJob::samplesPerTile() const {
  const auto area = [](int width, int height) { return static_cast<double>(width) * height; };
  double forImages = images.empty() ? 0 : area(outline.width, outline.height);
  if (request.engine == Engine::Unity) forImages += area(outline.width - 1, outline.height - 1);
  if (!mesh) return forImages;
  // A mesh's normals need one more sample all round.
  return forImages + area(outline.width + 2, outline.height + 2) +
         area(textureWidth(), textureHeight());
}

Program ExportJob::program() const {
  std::vector<std::string> channels;
  if (mesh) channels = {"height", "color", "water_level"};
  for (const ImageOutput& image : images) {
    channels.insert(channels.end(), image.map.channels.begin(), image.map.channels.end());
  }
  return plan.program(channels);
}

std::string slownessOf(const Program& program, Vec2 spanMetres, double stepMetres) {
  const double seconds = expectedBakeSeconds(program, spanMetres, stepMetres);
  if (seconds < slowBakeSeconds) return {};
  return fmt::format(
      "about {} of one core's time will go on baking the islands or watersheds under these "
      "samples; a smaller extent takes less, and fewer samples may not",
      roughDuration(seconds));
}

ExportOutline checkExport(const ExportRequest& request, const Plan& plan) {
  return checkExport(ExportJob(request, plan));
}

ExportOutline checkExport(const ExportJob& job) {
  checkSparesSources(job, job.tile(0));
  ExportOutline outline = job.outline;
  outline.slowness = slownessOf(job.program(), job.mosaic);
  return outline;
}

}  // namespace skerry
