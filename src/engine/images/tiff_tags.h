#pragma once

// What GeoTIFF (OGC 19-008r4) and GDAL add to a TIFF.

#include <cmath>
#include <optional>
#include <string>
#include <string_view>

#include "engine/layers/image_options.h"

namespace skerry {

class TiffFile;

namespace geotiff {

inline constexpr unsigned pixelScaleTag = 33550;
inline constexpr unsigned tiePointTag = 33922;
inline constexpr unsigned transformTag = 34264;
inline constexpr unsigned keysTag = 34735;
inline constexpr unsigned numbersTag = 34736;
inline constexpr unsigned textsTag = 34737;

inline constexpr std::uint16_t modelKey = 1024;
inline constexpr std::uint16_t citationKey = 1026;

}  // namespace geotiff

/// What Skerry calls its coordinates. A place on the Earth follows, after a colon.
inline constexpr std::string_view tiffCitation = "Skerry world";

/// In the file's own coordinates.
struct TiffGrid {
  /// The outer corner of the first pixel.
  Vec2 corner;
  /// To the next pixel in a row, and to the next row.
  Vec2 right;
  Vec2 down;

  /// What puts north at the top. Empty if the grid is sheared.
  std::optional<ImageTurn> turn() const;
};

struct TiffTags {
  double width = 0;
  double height = 0;
  std::optional<TiffGrid> grid;
  bool isInDegrees = false;
  /// The name of its coordinates.
  std::string citation;
  /// The EPSG code of what its heights are measured in and from, or 0.
  int verticalSystem = 0;

  // Of the first band. A height is a sample times the scale, plus the offset.
  double noData = NAN;
  double scale = 1;
  double offset = 0;
  /// Empty if the file names none.
  std::string unit;
};

/// Throws InputError with the cause alone.
TiffTags readTiffTags(const TiffFile& file);

/// For a unit as GDAL, PROJ or a GeoTIFF names it. Empty if it is no length that Skerry knows.
std::optional<double> metresInUnit(std::string_view name);

}  // namespace skerry
