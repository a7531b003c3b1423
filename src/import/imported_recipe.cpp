#include "import/imported_recipe.h"

#include <algorithm>
#include <cmath>

#include "engine/core/embedded.h"
#include "engine/core/text.h"
#include "engine/core/units.h"
#include "engine/recipe/recipe_json.h"
#include "engine/recipe/snow_line.h"
#include "formats/checksum.h"
#include "import/heights_file.h"
#include "platform/files.h"

namespace skerry {

// assets/starts/imported_map.json alone.
std::span<const EmbeddedFile> importedMapFiles();

namespace {

// Converted pixels have had these applied.
constexpr std::string_view pictureKeys[] = {"values",   "low",       "high",
                                            "raw_type", "raw_width", "raw_byte_order"};

Recipe importStart() {
  return parseRecipe(importedMapFiles()[0].content);
}

Settings& keysOfLayer(Recipe& recipe, std::string_view id) {
  return std::ranges::find(recipe.layers, id, &Layer::id)->settings;
}

// Empty unless the assignment is to the image layer.
std::string mapKeyOf(const std::string& assignment) {
  return assignment.starts_with("map.") ? assignment.substr(4, assignment.find('=') - 4) : "";
}

void describeMapImage(Settings& image, const MapImport& map) {
  const auto choose = [&](const char* key, auto choice) {
    image.set(key, image.parameter(key).choices[static_cast<std::size_t>(choice)]);
  };
  image.set("path", map.file.filename().string());
  image.set("center", map.center);
  image.setClamped("extent", map.widthMetres);
  choose("values", map.options.values);
  choose("raw_type", map.options.rawType);
  choose("raw_byte_order", map.options.isBigEndian);
  image.setClamped("raw_width", map.options.rawWidth);
  image.set("smooth_steps", map.options.smoothsSteps);
  image.set("mirror", map.turn.mirror);
  image.set("rotation", map.turn.degrees);
  if (map.holdsMetres) return;
  image.setClamped("low", map.heights.low);
  image.setClamped("high", map.heights.high);
}

double regionWidthOf(const MapImport& map) {
  const double depth = map.widthMetres * (map.rows - 1.0) / (map.columns - 1.0);
  // Of a picture, the largest square, so that no export has the cliff at its edge.
  return map.isPlaced || map.rows == 1 ? map.widthMetres : std::min(map.widthMetres, depth);
}

Range groundHeights(const MapImport& map) {
  if (map.holdsMetres) return map.values;
  const auto [low, high] =
      std::minmax({std::lerp(map.heights.low, map.heights.high, map.values.low),
                   std::lerp(map.heights.low, map.heights.high, map.values.high)});
  return {low, high};
}

constexpr double flatSeaDepthMetres = 20;

// Ground at sea level would be dry. The file keeps its values, and two layers sink it.
void deepenFlatSea(Recipe& recipe) {
  const Recipe sinking = parseRecipe(fmt::format(
      R"({{"skerry": 2, "layers": [
          {{"id": "sea", "type": "mask", "output": "sea", "low": -1e6, "high": 0.01, "fade": 0.2}},
          {{"id": "sea_depth", "type": "constant", "mask": "sea", "blend": "min", "value": {}}}]}})",
      -flatSeaDepthMetres));
  recipe.layers.insert(std::ranges::find(recipe.layers, "map", &Layer::id) + 1,
                       sinking.layers.begin(), sinking.layers.end());
}

// The lowest valleys are green however high they lie. Snow caps mountains, and leaves hills alone.
void fitImportedClimate(Recipe& recipe, Range aboveSea) {
  constexpr double leastReliefForSnow = 1200;
  constexpr double hottestShore = 45;
  Settings& climate = keysOfLayer(recipe, "climate");
  Settings& biomes = keysOfLayer(recipe, "biomes");
  const double valleys = std::max(aboveSea.low, 0.0);
  const double toSnow = std::max(0.8 * (aboveSea.high - valleys), leastReliefForSnow);
  const double mild = climate.number("temperature");
  const double warming = (mild - biomes.number("snow_temperature")) * valleys / toSnow;
  climate.setClamped("temperature", std::min(std::round(mild + warming), hottestShore));
  setSnowLine(climate, biomes, roundedTo(valleys + toSnow, 100));
}

// Another recipe may read an earlier import's file, so that is never replaced.
std::filesystem::path saveCleanFile(const MapImport& map, const std::filesystem::path& recipeFile) {
  const auto nameOf = [&](int number) {
    return recipeFile.parent_path() /
           (numbered(recipeFile.stem().string() + "_heights", number) + ".tif");
  };
  int number = 1;
  while (isTaken(nameOf(number))) ++number;
  AtomicFile file(nameOf(number));
  writeHeights(*map.converted, map.center, map.widthMetres / (map.columns - 1), map.location, file);
  for (int earlier = 1; earlier < number; ++earlier) {
    if (factsOf(nameOf(earlier)).size == factsOf(file.draftPath()).size &&
        sha256OfFile(nameOf(earlier)) == sha256OfFile(file.draftPath())) {
      return nameOf(earlier);
    }
  }
  file.commit();
  return file.path();
}

}  // namespace

GivenMapKeys givenMapKeys(const std::vector<std::string>& assignments) {
  Recipe recipe = importStart();
  std::set<std::string> keys;
  for (const std::string& assignment : assignments) {
    if (mapKeyOf(assignment) == "path" || mapKeyOf(assignment) == "id") {
      throw InputError(fmt::format("--set {}: the import decides that key", inQuotes(assignment)));
    }
    applyAssignment(recipe, assignment);
    keys.insert(mapKeyOf(assignment));
  }
  earthLocationOf(recipe);
  return {keysOfLayer(recipe, "map"), keys};
}

void checkSuitsElevationData(const GivenMapKeys& given) {
  for (const std::string_view key : pictureKeys) {
    if (!given.has(std::string(key))) continue;
    throw InputError(fmt::format(
        "map.{} is for pictures and raw files, and this data says what its values are", key));
  }
}

LoadedRecipe importedMap(const MapImport& map, const std::vector<std::string>& assignments) {
  Recipe recipe = importStart();
  describeMapImage(keysOfLayer(recipe, "map"), map);
  recipe.region.set("center", map.center);
  recipe.region.setClamped("extent", regionWidthOf(map));
  recipe.region.set("rotation", map.turn.degrees);

  Range ground = groundHeights(map);
  if (map.hasFlatSea) {
    deepenFlatSea(recipe);
    ground.low = std::min(ground.low, -flatSeaDepthMetres);
  }
  const double step = roundStep(std::max((ground.high - ground.low) / 10, 1.0));
  recipe.world.setClamped("height_min", (std::floor(ground.low / step) - 1) * step);
  recipe.world.setClamped("height_max", (std::ceil(ground.high / step) + 1) * step);
  recipe.world.setClamped("sea_level", map.seaLevel);
  if (map.location) recipe.world.set("location", map.location->text());
  Settings& seaFloor = keysOfLayer(recipe, "sea_floor");
  seaFloor.setClamped("value",
                      std::min(std::floor(ground.low), map.seaLevel + seaFloor.number("value")));
  fitImportedClimate(recipe, {ground.low - map.seaLevel, ground.high - map.seaLevel});

  for (const std::string& assignment : assignments) {
    const std::string key = mapKeyOf(assignment);
    const bool isSpent =
        (map.converted && std::ranges::count(pictureKeys, key) > 0) || key == "mirror";
    if (!isSpent) applyAssignment(recipe, assignment);
  }
  worldOf(recipe);
  return {.recipe = std::move(recipe),
          .folder = map.file.parent_path(),
          .name = map.file.stem().string() + " terrain"};
}

std::vector<std::filesystem::path> saveImport(const MapImport& map,
                                              const std::vector<std::string>& assignments,
                                              const std::filesystem::path& recipeFile) {
  checkRecipeTarget(recipeFile);
  LoadedRecipe loaded = importedMap(map, assignments);
  // Opened first, so that a recipe which cannot be written leaves no pixels behind.
  AtomicFile recipe(recipeFile);
  std::vector<std::filesystem::path> files;
  if (map.converted) {
    files.push_back(saveCleanFile(map, recipeFile));
    keysOfLayer(loaded.recipe, "map").set("path", files[0].filename().string());
    loaded.folder = recipeFile.parent_path();
  }
  recipe.write(
      formatRecipe(withImagesRelativeTo(loaded.recipe, loaded.folder, recipeFile.parent_path())));
  recipe.commit();
  files.push_back(recipeFile);
  return files;
}

}  // namespace skerry
