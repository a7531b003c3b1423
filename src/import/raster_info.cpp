#include "import/raster_info.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/core/text.h"
#include "engine/images/tiff_tags.h"
#include "platform/files.h"

namespace skerry {
namespace {

void readRasterGrid(const nlohmann::json& json, RasterInfo& info) {
  if (!json.contains("geoTransform")) {
    throw InputError("it does not say how large its pixels are; save it as a PNG or a plain TIFF");
  }
  const std::array<double, 6> terms = json["geoTransform"];
  const Vec2 corner{terms[0], terms[3]};
  const Vec2 right{terms[1], terms[4]};
  const Vec2 down{terms[2], terms[5]};
  info.columns = json.at("size").at(0);
  info.rows = json.at("size").at(1);
  if (cross(right, down) == 0) throw InputError("its pixels have a size of 0");
  const Vec2 across = right * info.columns;
  const Vec2 along = down * info.rows;
  info.box = joined(boxAround(corner, corner + across + along),
                    boxAround(corner + across, corner + along));
  info.pixel = {length(right), length(down)};
  info.isRotated = right.y != 0 || down.x != 0;
  if (json.contains("coordinateSystem")) {
    info.crs = {json["coordinateSystem"].value("wkt", ""),
                json["coordinateSystem"].value("proj4", "")};
  }
}

void readRasterBands(const nlohmann::json& bands, RasterInfo& info) {
  if (bands.empty()) {
    throw InputError("it holds several grids; pick one with gdal_translate, and import that");
  }
  const nlohmann::json& band = bands[0];
  const std::string color = band.value("colorInterpretation", "");
  if (band.at("type") == "Byte" && (color == "Red" || color == "Palette")) {
    throw InputError("it is a picture in colour, not a grid of heights");
  }
  const auto isData = [](const nlohmann::json& other) {
    return other.value("colorInterpretation", "") != "Alpha";
  };
  info.bands = static_cast<int>(std::count_if(bands.begin(), bands.end(), isData));
  if (band.contains("computedMin") && band["computedMin"].is_number() &&
      band.at("computedMax").is_number()) {
    info.samples = Range{band["computedMin"], band["computedMax"]};
  }
  info.scale = band.value("scale", 1.0);
  info.offset = band.value("offset", 0.0);
  info.unit = band.value("unit", "");
}

}  // namespace

std::string Crs::parameter(const std::string& name) const {
  const std::string key = "+" + name + "=";
  const std::size_t at = proj.find(key);
  if (at == std::string::npos) return {};
  return proj.substr(at + key.size(), proj.find(' ', at) - at - key.size());
}

double Crs::metresPerUnit() const {
  // WKT gives the unit of its axes last, as LENGTHUNIT["foot",0.3048].
  const std::size_t unit = definition.rfind("LENGTHUNIT[");
  if (proj.empty() && unit != std::string::npos)
    return std::strtod(&definition[definition.find(',', unit) + 1], nullptr);
  const std::string factor = parameter("to_meter");
  return factor.empty() ? metresInUnit(parameter("units")).value_or(1) : std::stod(factor);
}

Crs lookUpCrs(Gdal& gdal, const std::string& name) {
  const std::string definition = isTaken(name) ? wholePath(name).string() : name;
  try {
    const std::string text = name.starts_with('-') && definition == name
                                 ? ""
                                 : gdal.run("gdalsrsinfo", {"-o", "proj4", definition});
    if (const std::size_t start = text.find("+proj"); start != std::string::npos)
      return {definition, text.substr(start, text.find('\n', start) - start)};
  } catch (const InputError&) {
    // GDAL's own words are about its database.
  }
  throw InputError(fmt::format(
      "GDAL knows no coordinate system {}; give a code such as EPSG:27700, or a .prj file",
      inQuotes(name)));
}

RasterInfo describeRaster(Gdal& gdal, const std::filesystem::path& file) {
  std::string text = gdal.run(
      "gdalinfo", {"-json", "-proj4", "-mm", "-nomd", "-norat", "-noct", wholePath(file).string()});
  // Names come in any encoding, and none of them matters here.
  std::ranges::replace_if(
      text, [](unsigned char letter) { return letter > 127; }, '_');
  try {
    const auto json = nlohmann::json::parse(text);
    RasterInfo info;
    readRasterBands(json.at("bands"), info);
    readRasterGrid(json, info);
    return info;
  } catch (const nlohmann::json::exception&) {
    throw InputError("GDAL finds no sound size, place or heights in it");
  }
}

}  // namespace skerry
