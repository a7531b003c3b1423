#include "import/map_import.h"

#include <algorithm>
#include <cmath>

#include "engine/core/units.h"
#include "engine/images/tiff_tags.h"
#include "formats/exported_map.h"
#include "formats/image_reader.h"
#include "formats/side_files.h"
#include "import/heights_file.h"
#include "import/imported_recipe.h"
#include "platform/files.h"

namespace skerry {
namespace {

namespace fs = std::filesystem;

struct PixelSurvey {
  /// The mean difference between a pixel and the one to its west.
  double meanRise = 0;
  double shareAtZero = 0;
};

PixelSurvey surveyPixels(const ImagePixels& pixels) {
  PixelSurvey survey;
  double pairs = 0;
  for (int j = 0; j < pixels.height(); ++j) {
    for (int i = 1; i < pixels.width(); ++i) {
      const float value = pixels.get(i, j);
      const float west = pixels.get(i - 1, j);
      if (!pixelHasData(value) || !pixelHasData(west)) continue;
      survey.meanRise += std::abs(value - west);
      survey.shareAtZero += value == 0 && west == 0 ? 1 : 0;
      ++pairs;
    }
  }
  return {survey.meanRise / std::max(pairs, 1.0), survey.shareAtZero / std::max(pairs, 1.0)};
}

// With side files left out, since people select those along with their tiles.
std::vector<fs::path> dataFilesOf(const std::vector<fs::path>& paths) {
  std::vector<fs::path> files;
  for (const fs::path& path : paths) {
    if (const FileFacts facts = factsOf(path); facts.kind != FileKind::File) {
      throw InputError(fmt::format(
          "cannot read {}: {}", quotedPath(path),
          facts.problem ? facts.problem.message() : "it is not a file; name the files in it"));
    }
    if (!isSideFileName(path)) files.push_back(path);
  }
  if (files.empty()) throw InputError("these files only describe others; name the data itself");
  return files;
}

DecodedImage decodePicture(const fs::path& file, const ImageOptions& options) {
  try {
    DecodedImage image = readImage(file, options);
    const auto count = static_cast<std::size_t>(image.pixels.width()) * image.pixels.height();
    if (image.pixels.census().voids == count) throw InputError("none of its pixels has data");
    return image;
  } catch (const InputError& error) {
    throw InputError(fmt::format("cannot read {}: {}", quotedPath(file), error.what()));
  }
}

// Fills in `map` from what the file says, then from the keys that the user gave, or else by
// guesses.
ImagePixels surveyPicture(MapImport& map, const GivenMapKeys& given) {
  const std::optional<ExportedMap> exported = findExportedMap(map.file);
  map.options = imageOptionsOf(given.settings);
  map.options.smoothsSteps = false;
  if (exported && isRawName(map.file) && !given.has("raw_width"))
    map.options.rawWidth = exported->ground.columns;
  std::optional<DecodedImage> image = decodePicture(map.file, map.options);
  if (!exported && !given.has("values") && image->likelyValues != ImageValues::Auto) {
    map.options.values = image->likelyValues;
    map.remarks.warnings.push_back(fmt::format(
        R"(its pixels are read with "values" set to "{}", which is a guess from how they look)",
        given.settings.parameter("values").choices[static_cast<int>(image->likelyValues)]));
    image.reset();
    image = decodePicture(map.file, map.options);
  }
  map.columns = image->pixels.width();
  map.rows = image->pixels.height();
  map.holdsMetres = image->pixels.unit() == ImageUnit::Metres;
  map.options.smoothsSteps = image->isEightBit;
  map.turn = image->facts.turn;
  if (given.has("mirror")) map.turn.mirror = given.settings.text("mirror");

  if (exported) {
    map.isPlaced = true;
    map.center = exported->ground.center;
    map.widthMetres = exported->ground.extentMetres;
    map.heights = exported->ground.heights.value_or(map.heights);
    map.seaLevel = exported->seaLevel;
    map.location = exported->location;
  }
  if (given.has("low")) map.heights.low = given.settings.number("low");
  if (given.has("high")) map.heights.high = given.settings.number("high");
  if (!exported) {
    // That of hill country, along one axis.
    constexpr double usualSlope = 0.15;
    const double riseMetres = surveyPixels(image->pixels).meanRise *
                              (map.holdsMetres ? 1 : std::abs(map.heights.high - map.heights.low));
    map.widthMetres = roundStep(std::clamp(riseMetres / usualSlope, 1.0, 1e3)) * (map.columns - 1);
  }
  return std::move(image->pixels);
}

// As a GeoTIFF in metres, for GDAL to take. A rotated map lies as it did before it was rotated.
fs::path pictureForGdal(Gdal& gdal, ImagePixels pixels, const MapImport& map) {
  for (int j = 0; j < map.rows && !map.holdsMetres; ++j) {
    for (int i = 0; i < map.columns; ++i) {
      pixels.set(i, j,
                 static_cast<float>(
                     std::lerp(map.heights.low, map.heights.high, double{pixels.get(i, j)})));
    }
  }
  for (int j = 0; j < map.rows / 2 && map.turn.mirror == "north_south"; ++j) {
    for (int i = 0; i < map.columns; ++i) {
      const float north = pixels.get(i, map.rows - 1 - j);
      pixels.set(i, map.rows - 1 - j, pixels.get(i, j));
      pixels.set(i, j, north);
    }
  }
  AtomicFile file(gdal.newFile());
  writeHeights(pixels, Turn({}, map.turn.degrees).toSheet(map.center),
               map.widthMetres / (map.columns - 1), {}, file);
  file.commit();
  return file.path();
}

void takeElevation(MapImport& map, const Elevation& elevation) {
  map.converted = elevation.pixels;
  map.columns = elevation.pixels->width();
  map.rows = elevation.pixels->height();
  map.holdsMetres = true;
  map.widthMetres = elevation.stepMetres * (map.columns - 1);
  map.options = {.values = ImageValues::Metres};
  map.values = elevation.pixels->census().range;
  if (map.values.low < -11'000 || map.values.high > 9000) {
    map.remarks.warnings.push_back(fmt::format(
        "its heights run from {:g} to {:g} m, which the Earth's do not; check their unit",
        map.values.low, map.values.high));
  }
}

MapImport importElevation(const ElevationFiles& files) {
  MapImport map{.file = wholePath(files.paths[0]), .isPlaced = true};
  Gdal gdal;
  const Elevation elevation = convertElevation(gdal, files, map.remarks);
  takeElevation(map, elevation);
  map.location = elevation.location;
  map.hasFlatSea = surveyPixels(*elevation.pixels).shareAtZero >= 0.01;
  if (map.hasFlatSea)
    map.remarks.notes.emplace_back(
        "Ground at 0 m is taken as sea, which the layer sea_depth lowers");
  return map;
}

MapImport importPicture(const ElevationFiles& files, const GivenMapKeys& given) {
  MapImport map{.file = files.paths[0]};
  ImagePixels pixels = surveyPicture(map, given);
  map.file = wholePath(map.file);
  const PixelCensus census = pixels.census();
  map.values = census.range;
  const bool isInFeet = files.heightUnit == HeightUnit::Feet;
  if (isInFeet && !map.holdsMetres) {
    throw InputError("--height-unit does not apply to a picture that runs from black to white");
  }
  // The clear parts of a picture are left to the sea.
  if (!map.holdsMetres || (census.voids == 0 && !isInFeet)) return map;
  try {
    Gdal gdal;
    MapImport unturned = map;
    unturned.turn = {};
    const fs::path file = pictureForGdal(gdal, std::move(pixels), unturned);
    takeElevation(map, convertElevation(gdal, {{file}, "", files.heightUnit}, map.remarks));
  } catch (const GdalMissing& absence) {
    if (isInFeet) throw;
    map.remarks.warnings.push_back(std::string("its voids are not filled: ") + absence.what());
  }
  return map;
}

MapImport importExportedTiles(const ElevationFiles& files, const GivenMapKeys& given) {
  Gdal gdal;
  MapImport map;
  ElevationFiles pieces{.heightUnit = files.heightUnit};
  for (const fs::path& file : files.paths) {
    map = {.file = file};
    ImagePixels pixels = surveyPicture(map, given);
    if (!map.isPlaced) {
      throw InputError(
          fmt::format("{} does not say where it lies, so it cannot be joined to other tiles",
                      quotedPath(file)));
    }
    pieces.paths.push_back(pictureForGdal(gdal, std::move(pixels), map));
  }
  const Elevation elevation = convertElevation(gdal, pieces, map.remarks);
  takeElevation(map, elevation);
  map.file = wholePath(files.paths[0]);
  map.center = Turn({}, map.turn.degrees).toWorld(elevation.middle);
  if (map.turn.mirror == "north_south") map.turn.mirror = "none";
  return map;
}

}  // namespace

bool isPlainMap(const fs::path& file) {
  if (!isTiffName(file)) return isImageName(file);
  try {
    return findExportedMap(file) || !(readTiffTags(file).grid || describingSideFile(file));
  } catch (const InputError&) {
    return true;
  }
}

MapImport surveyMap(const ImportRequest& request) {
  const GivenMapKeys given = givenMapKeys(request.assignments);
  ElevationFiles files = request.files;
  files.paths = dataFilesOf(files.paths);
  const auto plain = std::ranges::find_if(files.paths, isPlainMap);
  const bool arePlain = std::ranges::all_of(files.paths, isPlainMap);
  if (plain != files.paths.end() && (!arePlain || !files.crs.empty())) {
    throw InputError(fmt::format(
        "{} has no coordinates of the Earth's, so {}", quotedPath(*plain),
        arePlain ? "--crs does not apply to it" : "it cannot be joined to the other files"));
  }
  if (!arePlain) checkSuitsElevationData(given);

  MapImport map = !arePlain                 ? importElevation(files)
                  : files.paths.size() == 1 ? importPicture(files, given)
                                            : importExportedTiles(files, given);
  if (given.has("extent")) map.widthMetres = given.settings.number("extent");
  if (given.has("center")) map.center = given.settings.get<Vec2>("center");
  if (given.has("mirror") && !arePlain) map.turn.mirror = given.settings.text("mirror");
  if (given.has("rotation")) map.turn.degrees = given.settings.number("rotation");
  return map;
}

}  // namespace skerry
