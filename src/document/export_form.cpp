#include "document/export_form.h"

#include <fmt/format.h>

#include <utility>

#include "engine/core/raster.h"
#include "export/unreal_sizes.h"

namespace skerry {

ExportForm::ExportForm()
    : choices{.format = Format::Png, .width = Raster::defaultSide, .height = Raster::defaultSide} {}

bool ExportForm::replacesFiles() const {
  std::error_code missing;
  const bool isEmpty = std::filesystem::is_empty(choices.output, missing);
  return !missing && !(writesFolder() && isEmpty);
}

void ExportForm::setEngine(std::optional<Engine> engine) {
  if (engine == choices.engine) return;
  choices.engine = engine;
  if (engine) {
    choices.format = engineInfo(*engine).formats[0];
    setSizeNear(engineInfo(*engine).defaultSide);
  }
  renameOutput();
}

void ExportForm::setFormat(Format format) {
  choices.format = format;
  renameOutput();
}

void ExportForm::setMap(const std::string& map) {
  const std::string oldSuffix = fmt::format("_{}", std::exchange(choices.map, map));
  if (writesFolder()) return;
  std::string stem = choices.output.stem().string();
  if (stem.ends_with(oldSuffix)) stem.resize(stem.size() - oldSuffix.size());
  if (map != "height") stem = fmt::format("{}_{}", stem, map);
  choices.output.replace_filename(stem + choices.output.extension().string());
}

void ExportForm::setTiled(bool tiled) {
  if (tiled == choices.tiles.has_value()) return;
  choices.tiles = tiled ? std::optional(Tiling{.columns = 2, .rows = 2}) : std::nullopt;
  if (choices.engine == Engine::Unreal) setSizeNear(choices.width);
  renameOutput();
}

void ExportForm::setTiling(const Tiling& tiling) {
  const Tiling before = std::exchange(*choices.tiles, tiling);
  const bool isSameGrid = before.columns == tiling.columns && before.rows == tiling.rows &&
                          before.edges == tiling.edges;
  if (choices.engine == Engine::Unreal && !isSameGrid) setSizeNear(choices.width);
}

std::array<int, 2> ExportForm::sizeNear(int side) const {
  const std::array square{side, side};
  if (choices.engine != Engine::Unreal) return square;
  if (choices.tiles && choices.tiles->edges != TileEdges::Shared)
    return landscapeTileSize(choices.tiles->columns, choices.tiles->rows, side).value_or(square);
  const int usual = std::ranges::min(engineInfo(Engine::Unreal).sides, {},
                                     [&](int one) { return std::abs(one - side); });
  return {usual, usual};
}

void ExportForm::setSizeNear(int side) {
  const std::array size = sizeNear(side);
  choices.width = size[0];
  choices.height = size[1];
}

void ExportForm::setOutput(const std::filesystem::path& path) {
  choices.output = path;
  if (writesFolder()) return;
  if (const std::optional<Format> format = formatByExtension(path)) choices.format = format;
  if (!path.has_extension()) renameOutput();
}

ExportRequest ExportForm::request(const Document& document) const {
  ExportRequest request = choices;
  request.recipe = document.recipe();
  request.recipeFolder = document.folder();
  request.recipeOrigin = document.file();
  if (!writesFolder()) request.format.reset();
  if (writesMesh()) request.map = "height";
  if (!writesMesh()) request.mesh = {};
  if (!writesNormals()) request.normals.reset();
  return request;
}

void ExportForm::renameOutput() {
  if (formatByExtension(choices.output)) choices.output.replace_extension();
  if (!writesFolder()) choices.output += fmt::format(".{}", formatInfo(*choices.format).extension);
}

}  // namespace skerry
