#include "import/source_tile.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/core/text.h"
#include "engine/images/tiff_tags.h"
#include "import/text_grid.h"
#include "platform/files.h"

namespace skerry {
namespace {

// Tiles tend to have the same to say.
void remarkOnce(std::vector<std::string>& lines, const std::string& line) {
  if (std::ranges::count(lines, line) == 0) lines.push_back(line);
}

Crs assumedCrs(const RasterInfo& info, ImportRemarks& remarks) {
  // As metres, such pixels would be under 2 cm.
  const bool isDegrees =
      std::max(info.pixel.x, info.pixel.y) < 0.02 && encloses({{-181, -91}, {361, 91}}, info.box);
  remarkOnce(remarks.warnings,
             fmt::format("the data names no coordinate system, so its coordinates are taken as {}; "
                         "--crs can name one",
                         isDegrees ? "longitudes and latitudes"
                                   : "metres, and it has no place on the Earth"));
  return isDegrees ? Crs{"EPSG:4326", "+proj=longlat +datum=WGS84 +no_defs"} : Crs{};
}

double metresPerHeight(const RasterInfo& info, HeightUnit given, ImportRemarks& remarks) {
  if (given != HeightUnit::Auto) return given == HeightUnit::Feet ? 0.3048 : 1;
  const std::string name = info.unit.empty() ? info.crs.parameter("vunits") : info.unit;
  if (!name.empty()) {
    const std::optional<double> metres = metresInUnit(name);
    if (!metres) {
      throw InputError(fmt::format(
          "its values are in {}, which is no length that Skerry knows; give --height-unit",
          inQuotes(name)));
    }
    if (metres != 1) remarkOnce(remarks.notes, "Converted heights from " + inQuotes(name));
    return *metres;
  }
  const double across = info.crs.metresPerUnit();
  if (std::abs(across - 0.3048) > 1e-4) return 1;
  remarkOnce(remarks.warnings,
             "the data is laid out in feet and names no unit for its heights, so those are taken "
             "as feet too; if they are not, give --height-unit metres");
  return across;
}

// Many files mark their voids with one of a few numbers, and do not say so.
std::optional<double> undeclaredVoidMark(const RasterInfo& info) {
  if (!info.samples) return {};
  const double least = info.samples->low;
  const bool isMark = least == -9999 || least == -32767 || least == -32768 || least == -99999 ||
                      least == -999999 || least < -1e9;
  return isMark ? std::optional(least) : std::nullopt;
}

// Lays `source` out as the tile, in a new file of floats.
std::string warpToTile(Gdal& gdal, const std::string& source, const Mosaic& tile,
                       std::vector<std::string> words) {
  const Box& box = tile.box;
  const Vec2 size = box.high - box.low;
  std::string floats = gdal.newFile();
  words.insert(words.end(),
               {"-q", "-novshift", "-nomd", "-ot", "Float32", "-dstnodata", "nan", "-te",
                gdalNumber(box.low.x), gdalNumber(box.low.y), gdalNumber(box.high.x),
                gdalNumber(box.high.y), "-ts", gdalNumber(std::round(size.x / tile.pixel.x)),
                gdalNumber(std::round(size.y / tile.pixel.y)), source, floats});
  gdal.run("gdalwarp", words);
  return floats;
}

std::string adviceOnReading(const std::filesystem::path& file, std::string_view complaint) {
  if (lowerCase(file.extension().string()) == ".hgt")
    return " (an SRTM tile must be whole, and named for its corner, as N46E008.hgt is)";
  if (complaint.find("Ungridded") != std::string::npos)
    return " (the points must lie on a grid, row by row, with x rising along each)";
  return "";
}

Mosaic convertTile(Gdal& gdal, const std::filesystem::path& file, const std::optional<Crs>& crs,
                   HeightUnit heightUnit, ImportRemarks& remarks) {
  checkTextGrid(file);
  RasterInfo info = describeRaster(gdal, file);
  if (crs) info.crs = *crs;
  if (info.crs.definition.empty()) info.crs = assumedCrs(info, remarks);
  if (info.bands > 1) {
    remarkOnce(remarks.warnings, fmt::format("only the first of {} bands is read", info.bands));
  }
  const double unit = metresPerHeight(info, heightUnit, remarks);
  const double finest = std::min(info.pixel.x, info.pixel.y);
  Mosaic tile{.crs = info.crs,
              .box = info.box,
              .pixel = info.isRotated ? Vec2{finest, finest} : info.pixel};
  tile.file =
      warpToTile(gdal, wholePath(file).string(), tile, {"-r", info.isRotated ? "cubic" : "near"});

  if (const std::optional<double> mark = undeclaredVoidMark(info)) {
    remarkOnce(remarks.warnings, fmt::format("the value {:g} is taken to mean no data", *mark));
    tile.file = warpToTile(gdal, tile.file, tile, {"-srcnodata", gdalNumber(*mark)});
  }
  if (info.scale != 1 || info.offset != 0) {
    remarkOnce(remarks.notes, fmt::format("Applied a scale of {:g} and an offset of {:g}",
                                          info.scale, info.offset));
  }
  if (unit != 1 || info.scale != 1 || info.offset != 0 || info.bands > 1) {
    const std::string unscaled = std::exchange(tile.file, gdal.newFile());
    gdal.run("gdal_translate",
             {"-q", "-b", "1", "-a_scale", "1", "-a_offset", "0", "-scale", "0", "1",
              gdalNumber(info.offset * unit), gdalNumber((info.offset + info.scale) * unit),
              unscaled, tile.file});
  }
  return tile;
}

}  // namespace

Mosaic prepareTile(Gdal& gdal, const std::filesystem::path& file, const std::optional<Crs>& crs,
                   HeightUnit heightUnit, ImportRemarks& remarks) {
  try {
    Mosaic tile = convertTile(gdal, file, crs, heightUnit, remarks);
    for (const std::string& warning : gdal.takeWarnings())
      remarkOnce(remarks.warnings, "GDAL says: " + warning);
    return tile;
  } catch (const InputError& error) {
    throw InputError(fmt::format("cannot read {}: {}{}", quotedPath(file), error.what(),
                                 adviceOnReading(file, error.what())));
  }
}

}  // namespace skerry
