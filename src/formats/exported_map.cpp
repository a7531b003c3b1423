#include "formats/exported_map.h"

#include <nlohmann/json.hpp>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/images/tiff_tags.h"
#include "engine/recipe/recipe_json.h"
#include "formats/image_reader.h"
#include "platform/files.h"

namespace skerry {
namespace {

std::optional<ExportedMap> exportedPng(const std::filesystem::path& file) {
  const std::optional<std::string> json = readPngRecipe(file);
  if (!json) return {};
  const Recipe recipe = parseRecipe(*json);
  return ExportedMap{.ground = {.center = recipe.region.get<Vec2>("center"),
                                .extentMetres = recipe.region.number("extent"),
                                .heights = Range{recipe.world.number("height_min"),
                                                 recipe.world.number("height_max")},
                                .turn = {.degrees = recipe.region.number("rotation")}},
                     .seaLevel = recipe.world.number("sea_level"),
                     .location = earthLocationOf(recipe)};
}

std::optional<ExportedMap> exportedTiff(const std::filesystem::path& file) {
  const TiffTags tags = readTiffTags(file);
  if (!tags.citation.starts_with(tiffCitation) || !tags.grid || !tags.grid->turn()) return {};
  const TiffGrid& grid = *tags.grid;
  const std::size_t colon = tags.citation.find(": ");
  const std::optional<EarthLocation> location =
      parseEarthLocation(colon == std::string::npos ? "" : tags.citation.substr(colon + 2));
  const bool isSquare = std::abs(length(grid.right) / length(grid.down) - 1) < 1e-9;
  if (!isSquare || (!location && tags.citation != tiffCitation)) return {};
  const Vec2 middle = grid.corner + (grid.right * tags.width + grid.down * tags.height) / 2;
  return ExportedMap{.ground = {.center = middle - (location ? location->offsetMetres() : Vec2{}),
                                .extentMetres = length(grid.right) * (tags.width - 1),
                                .turn = *grid.turn()},
                     .location = location};
}

std::optional<ExportedMap> tileOfManifest(const nlohmann::json& manifest, const std::string& name) {
  for (const nlohmann::json& tile : manifest.at("tiles")) {
    if (tile.at("files").at(0).at("name") != name) continue;
    const double step = manifest.at("step");
    const int columns = manifest.at("tile_size").at(0);
    const int rows = manifest.at("tile_size").at(1);
    const int shared = manifest.at("edges") == "shared" ? 1 : 0;
    const Vec2 middle{tile.at("column").get<double>() * (columns - shared) + (columns - 1) / 2.0,
                      tile.at("row").get<double>() * (rows - shared) + (rows - 1) / 2.0};
    const Vec2 northWest{manifest.at("north_west").at(0), manifest.at("north_west").at(1)};
    const double degrees = manifest.value("rotation", 0.0);
    ExportedGround map{
        .center = northWest + Turn({}, degrees).toWorld(Vec2{middle.x, -middle.y} * step),
        .extentMetres = step * (columns - 1),
        .columns = columns,
        .turn = {.degrees = degrees}};
    if (manifest.contains("ranges") && manifest["ranges"].contains("height")) {
      map.heights = Range{manifest["ranges"]["height"].at(0), manifest["ranges"]["height"].at(1)};
    }
    return ExportedMap{map, manifest.value("sea_level", 0.0)};
  }
  return {};
}

std::optional<ExportedMap> exportedTile(const std::filesystem::path& file) {
  for (const std::filesystem::path& path : pathsIn(file.parent_path())) {
    const std::string name = path.filename().string();
    if (!name.starts_with("manifest") ||
        startOfFile(path).find("\"skerry_manifest\"") == std::string::npos) {
      continue;
    }
    const auto manifest = nlohmann::json::parse(readFile(path));
    if (auto map = tileOfManifest(manifest, file.filename().string())) return map;
  }
  return {};
}

// An engine's folder has a normal map of the same ground, which carries the recipe.
std::optional<ExportedMap> exportedInFolder(const std::filesystem::path& file) {
  const std::string stem = file.stem().string();
  if (!stem.starts_with("height")) return {};
  const std::filesystem::path folder = file.parent_path();
  const std::filesystem::path normals = folder / ("normal" + stem.substr(6) + ".png");
  const bool isForEngine = isTaken(folder / "import.txt") && isTaken(normals);
  const std::optional<ExportedMap> tile = stem == "height" ? std::nullopt : exportedTile(file);
  std::optional<ExportedMap> map = isForEngine ? exportedPng(normals) : tile;
  if (map && tile) map->ground.columns = tile->ground.columns;
  // Only Unity's files have this ending.
  if (map && file.extension() == ".raw") map->ground.turn.mirror = "north_south";
  return map;
}

}  // namespace

std::optional<ExportedMap> findExportedMap(const std::filesystem::path& file) {
  try {
    if (lowerCase(file.extension().string()) == ".png") return exportedPng(file);
    return isTiffName(file) ? exportedTiff(file) : exportedInFolder(file);
  } catch (const InputError&) {
    return {};
  } catch (const nlohmann::json::exception&) {
    return {};
  } catch (const std::filesystem::filesystem_error&) {
    return {};
  }
}

}  // namespace skerry
