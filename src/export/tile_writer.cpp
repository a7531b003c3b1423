#include "export/tile_writer.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/recipe/recipe_json.h"
#include "export/tile_model.h"
#include "formats/recipe_file.h"

namespace skerry {
namespace {

// An ESRI world file: the pixel's size and skew, then the centre of the top-left pixel.
std::string worldFileText(const Placement& placement) {
  return fmt::format("{}\n0\n0\n{}\n{}\n{}\n", placement.step, -placement.step,
                     placement.northWest.x, placement.northWest.y);
}

}  // namespace

TileWriter::TileWriter(const ExportJob& job, const Sampler& sampler)
    : job_(job),
      sampler_(sampler),
      recipe_(withImagesRelativeTo(job.request.recipe, job.request.recipeFolder, job.folder)),
      measures_{std::vector<Clamping>(job.images.size())} {}

void TileWriter::write(const Tile& tile, FileSet& files, const std::function<void()>& onClaimed) {
  if (job_.mesh) writeMesh(tile, files);
  writeImages(tile, files, onClaimed);
}

void TileWriter::writeMesh(const Tile& tile, FileSet& files) {
  AtomicFile& file = files.add(job_.pathOf(*job_.mesh, tile));
  const Model model = makeTileModel(job_, tile, sampler_);
  if (job_.outline.format == Format::Glb) {
    writeGlb(model, file);
  } else {
    writeObj(model, file, job_.objSidesOf(tile), files);
  }
  measures_.triangles += model.ground.corners.size() / 3;
  measures_.largestMeshErrorMetres =
      std::max(measures_.largestMeshErrorMetres, model.largestErrorMetres);
}

void TileWriter::writeImages(const Tile& tile, FileSet& files,
                             const std::function<void()>& onClaimed) {
  std::vector<MapStream> streams;
  streams.reserve(job_.images.size());
  for (const ImageOutput& image : job_.images) {
    streams.push_back({image.map, image.layout, openImage(image, tile, files)});
  }
  const auto columns = job_.mosaic.columns(tile.firstSampleColumn, job_.outline.width);
  const auto rows = job_.mosaic.rows(tile.firstSampleRow, job_.outline.height);
  streamMaps(sampler_, Samples::grid(columns, rows), streams, onClaimed);
  for (std::size_t k = 0; k < streams.size(); ++k) measures_.clamping[k] += streams[k].clamping;
}

std::unique_ptr<ImageWriter> TileWriter::openImage(const ImageOutput& image, const Tile& tile,
                                                   FileSet& files) const {
  const std::optional<Engine> engine = job_.request.engine;
  AtomicFile& file = files.add(job_.pathOf(image.name, tile));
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
  recipe.region.set("center", placement.northWest + span / 2);
  recipe.region.set("extent", std::max(span.x, recipe.region.parameter("extent").range.low));
  return recipe;
}

}  // namespace skerry
