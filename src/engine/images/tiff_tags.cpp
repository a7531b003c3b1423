#include "engine/images/tiff_tags.h"

#include <fmt/format.h>

#include <cstring>
#include <map>
#include <span>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/core/units.h"
#include "engine/images/tiff_file.h"

namespace skerry {
namespace {

// libtiff passes a length with the tags that it does not know, which vary with its release.
template <typename T>
std::span<const T> tiffArray(TIFF* tiff, ttag_t tag, TIFFDataType type) {
  const TIFFField* field = TIFFFindField(tiff, tag, type);
  const T* values = nullptr;
  std::uint32_t count = 0;
  if (field == nullptr) return {};
  if (TIFFFieldPassCount(field) == 0) {
    const char* text = nullptr;
    if (type != TIFF_ASCII || TIFFGetField(tiff, tag, &text) != 1) return {};
    return {reinterpret_cast<const T*>(text), std::strlen(text)};
  }
  if (TIFFFieldReadCount(field) == TIFF_VARIABLE2) {
    TIFFGetField(tiff, tag, &count, &values);
  } else if (std::uint16_t few = 0; TIFFGetField(tiff, tag, &few, &values) == 1) {
    count = few;
  }
  return {values, values != nullptr ? count : 0};
}

std::string_view tiffText(TIFF* tiff, ttag_t tag) {
  const std::span<const char> text = tiffArray<char>(tiff, tag, TIFF_ASCII);
  return {text.data(), text.size()};
}

// From <Item name="SCALE" sample="0" role="scale">0.1</Item>, say.
std::string_view firstBandItem(std::string_view xml, std::string_view role) {
  const std::string opening = fmt::format(R"(sample="0" role="{}">)", role);
  const std::size_t at = xml.find(opening);
  if (at == std::string_view::npos) return {};
  xml.remove_prefix(at + opening.size());
  return xml.substr(0, xml.find('<'));
}

// After a header, each key is an id, the tag that holds its value, a count, and a value or an
// offset.
void readGeoKeys(TIFF* tiff, TiffTags& tags) {
  constexpr std::uint16_t verticalSystemKey = 4096;
  constexpr std::uint16_t verticalUnitKey = 4099;
  const auto keys = tiffArray<std::uint16_t>(tiff, geotiff::keysTag, TIFF_SHORT);
  const std::string_view texts = tiffText(tiff, geotiff::textsTag);
  for (std::size_t k = 4; k + 4 <= keys.size(); k += 4) {
    const std::uint16_t value = keys[k + 3];
    if (keys[k] == geotiff::modelKey) tags.isInDegrees = value == 2;
    if (keys[k] == verticalSystemKey) tags.verticalSystem = value;
    if (keys[k] == verticalUnitKey && tags.unit.empty()) tags.unit = fmt::format("EPSG:{}", value);
    if (keys[k] == geotiff::citationKey && value < texts.size()) {
      const std::string_view text = texts.substr(value, keys[k + 2]);
      tags.citation = text.substr(0, text.find('|'));
    }
  }
}

void readGeoGrid(TIFF* tiff, TiffTags& tags) {
  const auto size = tiffArray<double>(tiff, geotiff::pixelScaleTag, TIFF_DOUBLE);
  const auto tie = tiffArray<double>(tiff, geotiff::tiePointTag, TIFF_DOUBLE);
  const auto matrix = tiffArray<double>(tiff, geotiff::transformTag, TIFF_DOUBLE);
  if (matrix.size() == 16) {
    tags.grid = {{matrix[3], matrix[7]}, {matrix[0], matrix[4]}, {matrix[1], matrix[5]}};
  } else if (size.size() >= 3 && tie.size() >= 6) {
    tags.grid = {
        {tie[3] - tie[0] * size[0], tie[4] + tie[1] * size[1]}, {size[0], 0}, {0, -size[1]}};
    // With a vertical system, the third dimension scales the heights.
    if (tags.verticalSystem != 0 && size[2] != 0 && tags.scale == 1 && tags.offset == 0) {
      tags.scale = size[2];
      tags.offset = tie[5] - tie[2] * size[2];
    }
  }
}

}  // namespace

std::optional<ImageTurn> TiffGrid::turn() const {
  if (!(std::abs(dot(right, down)) < 1e-9 * length(right) * length(down))) return {};
  const double degrees = -std::atan2(right.y, right.x) / radiansPerDegree;
  // Adding 0 makes a -0 positive.
  return ImageTurn{cross(right, down) > 0 ? "north_south" : "none",
                   std::round(degrees * 1e9) / 1e9 + 0.0};
}

TiffTags readTiffTags(const TiffFile& file) {
  TIFF* tiff = file.get();
  if (tiff == nullptr) throw InputError("it is not a sound TIFF: " + file.error());
  TiffTags tags;
  tags.width = file.tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
  tags.height = file.tag<std::uint32_t>(TIFFTAG_IMAGELENGTH);
  readLeadingNumber(tiffText(tiff, TIFFTAG_GDAL_NODATA), tags.noData);
  const std::string_view xml = tiffText(tiff, TIFFTAG_GDAL_METADATA);
  readLeadingNumber(firstBandItem(xml, "scale"), tags.scale);
  readLeadingNumber(firstBandItem(xml, "offset"), tags.offset);
  tags.unit = firstBandItem(xml, "unittype");
  readGeoKeys(tiff, tags);
  readGeoGrid(tiff, tags);
  return tags;
}

std::optional<double> metresInUnit(std::string_view name) {
  constexpr double foot = 0.3048;
  constexpr double surveyFoot = 1200.0 / 3937;
  static const std::map<std::string, double> units = {{"m", 1},
                                                      {"metre", 1},
                                                      {"metres", 1},
                                                      {"meter", 1},
                                                      {"meters", 1},
                                                      {"epsg:9001", 1},
                                                      {"ft", foot},
                                                      {"foot", foot},
                                                      {"feet", foot},
                                                      {"international foot", foot},
                                                      {"epsg:9002", foot},
                                                      {"us-ft", surveyFoot},
                                                      {"ftus", surveyFoot},
                                                      {"foot_us", surveyFoot},
                                                      {"us survey foot", surveyFoot},
                                                      {"us survey feet", surveyFoot},
                                                      {"epsg:9003", surveyFoot},
                                                      {"km", 1000},
                                                      {"dm", 0.1},
                                                      {"cm", 0.01},
                                                      {"mm", 0.001}};
  const auto found = units.find(lowerCase(name));
  return found != units.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace skerry
