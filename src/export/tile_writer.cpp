#include "export/tile_writer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/recipe/recipe_json.h"
#include "export/engine_scatter.h"
#include "export/geojson.h"
#include "export/level_file.h"
#include "export/tile_model.h"
#include "formats/recipe_file.h"

namespace skerry {
namespace {

// An ESRI world file: the pixel's size and skew, then the centre of the top-left pixel.
std::string worldFileText(const Placement& placement) {
  const Vec2 across = placement.right * placement.step;
  return fmt::format("{}\n{}\n{}\n{}\n{}\n{}\n", across.x, across.y, across.y, -across.x,
                     placement.projectedNorthWest().x, placement.projectedNorthWest().y);
}

std::string clampingWarning(const Map& map, const Clamping& clamping) {
  const std::string unit = map.unit.empty() ? "" : " " + map.unit;
  std::vector<std::string> extremes;
  if (clamping.lowest < map.range.low) {
    extremes.push_back(fmt::format("down to {:.6g}{}", clamping.lowest, unit));
  }
  if (clamping.highest > map.range.high) {
    extremes.push_back(fmt::format("up to {:.6g}{}", clamping.highest, unit));
  }
  return fmt::format(
      "{} {} {} clamped to the range {} to {}{}, reaching {}; {}use a float format", clamping.count,
      map.name, clamping.count == 1 ? "sample was" : "samples were", map.range.low, map.range.high,
      unit, fmt::join(extremes, " and "),
      map.name == "height" ? "widen world.height_min and world.height_max, or " : "");
}

std::vector<std::string> lossesOf(const ExportJob& job, const std::vector<Clamping>& clamping,
                                  std::vector<std::string> thinnings) {
  for (std::size_t k = 0; k < job.images.size(); ++k) {
    if (clamping[k].count > 0) thinnings.push_back(clampingWarning(job.images[k].map, clamping[k]));
  }
  return thinnings;
}

}  // namespace

TileWriter::TileWriter(const ExportJob& job, const Sampler& sampler)
    : job_(job),
      sampler_(sampler),
      recipe_(withImagesRelativeTo(job.request.recipe, job.request.recipeFolder, job.folder)),
      measures_{std::vector<Clamping>(job.images.size())} {}

std::vector<std::string> TileWriter::write(const Tile& tile, FileSet& files,
                                           const std::function<void()>& onClaimed) {
  Vectors vectors;
  WaterMesh water;
  if (job_.levelName || job_.request.mesh.water) {
    vectors = vectorsIn(sampler_, job_.sheetOf(tile), narrowestRiverAt(job_.mosaic.step()));
    if (!job_.featuresName) water = inlandWaterOf(vectors, job_, tile, sampler_);
  }
  if (job_.mesh) writeMesh(tile, water, files);
  std::vector<MapStream> streams = openStreams(tile, files);
  std::vector<std::string> thinnings;
  if (job_.scatterName) {
    thinnings =
        writeEngineScatter(job_, tile, sampler_, files.add(job_.pathOf(*job_.scatterName, tile)));
  }
  stream(tile, streams, onClaimed);

  std::vector<Clamping> clamping(streams.size());
  for (std::size_t k = 0; k < streams.size(); ++k)
    measures_.clamping[k] += clamping[k] = streams[k].clamping;
  for (const std::string& line : thinnings) {
    if (std::ranges::count(measures_.thinnings, line) == 0) measures_.thinnings.push_back(line);
  }
  std::vector<std::string> losses = lossesOf(job_, clamping, thinnings);
  if (job_.featuresName)
    files.add(job_.pathOf(*job_.featuresName, tile))
        .write(geoJsonOf(vectors, job_.turn, job_.earth));
  if (job_.levelName) {
    std::vector<std::string> all = job_.outline.cautions;
    all.insert(all.end(), losses.begin(), losses.end());
    files.add(job_.pathOf(*job_.levelName, tile))
        .write(levelFileOf(job_, tile, vectors, water, all));
  }
  return losses;
}

std::vector<std::string> TileWriter::warnings() const {
  return lossesOf(job_, measures_.clamping, measures_.thinnings);
}

void TileWriter::writeMesh(const Tile& tile, const WaterMesh& water, FileSet& files) {
  AtomicFile& file = files.add(job_.pathOf(*job_.mesh, tile));
  const Model model = makeTileModel(job_, tile, sampler_, water);
  if (job_.outline.format == Format::Glb) {
    writeGlb(model, file);
  } else {
    writeObj(model, file, job_.objSidesOf(tile), files);
  }
  measures_.triangles += model.ground.corners.size() / 3;
  measures_.largestMeshErrorMetres =
      std::max(measures_.largestMeshErrorMetres, model.largestErrorMetres);
}

std::vector<MapStream> TileWriter::openStreams(const Tile& tile, FileSet& files) const {
  std::vector<MapStream> streams;
  streams.reserve(job_.images.size());
  for (const ImageOutput& image : job_.images) {
    streams.push_back({image.map, image.layout, openImage(image, tile, files)});
    if (image.map.kind != MapKind::Water) continue;
    streams.back().floodedPixels = [this, &tile](int firstRow, int rowCount) {
      return riverPixels(job_, tile, firstRow, rowCount, sampler_);
    };
  }
  return streams;
}

void TileWriter::stream(const Tile& tile, std::vector<MapStream>& streams,
                        const std::function<void()>& onClaimed) const {
  // Maps of another size than the heights come last in the list.
  const auto others = std::ranges::find_if(
      streams, [&](const MapStream& one) { return one.layout.width != job_.outline.width; });
  if (others != streams.end()) {
    const Box sheet = job_.sheetOf(tile);
    const auto columns = spreadEvenly(sheet.low.x, sheet.high.x, others->layout.width);
    const auto rows = spreadEvenly(sheet.high.y, sheet.low.y, others->layout.height);
    streamMaps(sampler_, Samples::grid(columns, rows), {others, streams.end()});
  }
  const auto columns = job_.mosaic.columns(tile.firstSampleColumn, job_.outline.width);
  const auto rows = job_.mosaic.rows(tile.firstSampleRow, job_.outline.height);
  streamMaps(sampler_, Samples::grid(columns, rows), {streams.begin(), others}, onClaimed);
}

std::unique_ptr<ImageWriter> TileWriter::openImage(const ImageOutput& image, const Tile& tile,
                                                   FileSet& files) const {
  const std::optional<Engine> engine = job_.request.engine;
  AtomicFile& file = files.add(job_.pathOf(image.name, tile));
  if (const auto projection = job_.projectionFileOf(image, tile)) {
    // GDAL and ArcGIS look for no .prj beside a PNG.
    const std::string system = job_.earth->wkt();
    files.add(*projection)
        .write(image.format == Format::Asc
                   ? system
                   : "<PAMDataset><SRS>" + system + "</SRS></PAMDataset>\n");
  }
  switch (image.format) {
    case Format::Png:
      if (const auto worldFile = job_.worldFileOf(image, tile)) {
        files.add(*worldFile).write(worldFileText(job_.placementOf(tile)));
      }
      return makePngWriter([&file](auto bytes) { file.write(bytes); }, image.layout,
                           formatRecipe(recipeOf(tile)));
    case Format::Exr:
      return makeExrWriter(file, image.layout, engine == Engine::Godot, threadCount());
    case Format::Tiff:
      return makeGeoTiffWriter(file, image.layout, job_.placementOf(tile));
    case Format::Asc:
      return makeAscWriter(file, image.layout, job_.placementOf(tile));
    default:
      return makeRawWriter(file, image.layout, engine == Engine::Unity);
  }
}

// Opening a tile in Skerry shows that tile's own region.
Recipe TileWriter::recipeOf(const Tile& tile) const {
  Recipe recipe = recipe_;
  if (job_.tileCount() == 1) return recipe;
  const Placement placement = job_.placementOf(tile);
  const Vec2 span = Vec2{job_.outline.width - 1.0, 1.0 - job_.outline.height} * placement.step;
  recipe.region.set("center", placement.northWest + job_.turn.directionInWorld(span / 2));
  recipe.region.set("extent", std::max(span.x, recipe.region.parameter("extent").range.low));
  return recipe;
}

}  // namespace skerry
