#include "document/map_import.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "document/derived_controls.h"
#include "document/layer_edits.h"
#include "document/starts.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/core/units.h"
#include "formats/image_reader.h"
#include "platform/files.h"

namespace skerry {
namespace {

struct PixelSurvey {
  Range values{1e9, -1e9};
  /// The mean difference between a pixel and the one to its west.
  double meanRise = 0;
};

PixelSurvey surveyPixels(const DecodedImage& image) {
  const auto hasData = [](float value) { return std::abs(value) <= 1e9F; };
  PixelSurvey survey;
  double pairs = 0;
  for (std::size_t i = 0; i < image.values.size(); ++i) {
    const double value = image.values[i];
    if (!hasData(image.values[i])) continue;
    survey.values = {std::min(survey.values.low, value), std::max(survey.values.high, value)};
    if (i % image.width == 0 || !hasData(image.values[i - 1])) continue;
    survey.meanRise += std::abs(value - image.values[i - 1]);
    ++pairs;
  }
  if (survey.values.low > survey.values.high) throw InputError("none of its pixels has data");
  survey.meanRise /= std::max(pairs, 1.0);
  return survey;
}

void placeAsExported(MapImport& map) {
  const Recipe source = loadRecipe(map.file.string()).recipe;
  map.isPlaced = true;
  map.center = source.region.get<Vec2>("center");
  map.widthMetres = source.region.number("extent");
  map.heights = {source.world.number("height_min"), source.world.number("height_max")};
  map.seaLevel = source.world.number("sea_level");
}

Range groundHeights(const MapImport& map) {
  if (map.holdsMetres) return map.values;
  const auto [low, high] =
      std::minmax({std::lerp(map.heights.low, map.heights.high, map.values.low),
                   std::lerp(map.heights.low, map.heights.high, map.values.high)});
  return {low, high};
}

}  // namespace

MapImport surveyMap(const std::filesystem::path& file) {
  // That of hill country, along one axis.
  constexpr double usualSlope = 0.15;
  try {
    const DecodedImage image = readImage(file, 0);
    const PixelSurvey pixels = surveyPixels(image);
    MapImport map{.file = absolute(file),
                  .columns = image.width,
                  .rows = image.height,
                  .holdsMetres = image.unit == ImageUnit::Metres,
                  .values = pixels.values};
    const double riseMetres = pixels.meanRise * (map.holdsMetres ? 1 : map.heights.high);
    map.widthMetres = roundStep(std::clamp(riseMetres / usualSlope, 1.0, 1e3)) * (image.width - 1);
    if (lowerCase(file.extension().string()) == ".png" && readPngRecipe(file)) placeAsExported(map);
    return map;
  } catch (const std::runtime_error& error) {
    throw InputError(fmt::format("cannot read {}: {}", quotedPath(file), error.what()));
  }
}

LoadedRecipe importedMap(const MapImport& map) {
  Recipe recipe = startRecipe(Start::ImportedMap);
  const auto keysOf = [&](const char* id) -> Settings& {
    return recipe.layers[layerIndex(recipe, id).value()].settings;
  };
  Settings& image = keysOf("map");
  image.set("path", map.file.filename().string());
  image.set("center", map.center);
  image.setClamped("extent", map.widthMetres);
  image.setClamped("low", map.heights.low);
  image.setClamped("high", map.heights.high);

  // The largest square within the map, so that no export has the cliff at its edge.
  const double aspect = (map.rows - 1.0) / (map.columns - 1.0);
  recipe.region.set("center", map.center);
  recipe.region.setClamped("extent", map.widthMetres * std::min(aspect, 1.0));

  const Range ground = groundHeights(map);
  const double step = roundStep(std::max((ground.high - ground.low) / 10, 1.0));
  recipe.world.setClamped("height_min", (std::floor(ground.low / step) - 1) * step);
  recipe.world.setClamped("height_max", (std::ceil(ground.high / step) + 1) * step);
  recipe.world.setClamped("sea_level", map.seaLevel);
  Settings& seaFloor = keysOf("sea_floor");
  seaFloor.setClamped("value",
                      std::min(std::floor(ground.low), map.seaLevel + seaFloor.number("value")));

  // Snow caps mountains, and leaves hills alone.
  constexpr double lowestSnowMetres = 1200;
  const double snowLine = roundedTo(0.8 * (ground.high - map.seaLevel), 100);
  setSnowLine(recipe, "climate", std::max(snowLine, lowestSnowMetres));
  return {.recipe = std::move(recipe),
          .folder = map.file.parent_path(),
          .name = map.file.stem().string() + " terrain"};
}

}  // namespace skerry
