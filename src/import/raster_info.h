#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "engine/core/parameter.h"
#include "import/gdal.h"

namespace skerry {

/// A coordinate reference system.
struct Crs {
  /// As GDAL's programs take it. Empty if the data names none.
  std::string definition;
  /// As PROJ's parameters. Empty too for local coordinates, which have no place on a globe.
  std::string proj;

  /// "32" for "zone", say, or an empty string.
  std::string parameter(const std::string& name) const;
  bool isInDegrees() const { return parameter("proj") == "longlat"; }
  /// Of its eastings and northings.
  double metresPerUnit() const;
};

/// For "EPSG:27700", a .prj file, or anything else that GDAL takes. Throws InputError.
Crs lookUpCrs(Gdal& gdal, const std::string& name);

/// What GDAL finds in a file, and in its first band.
struct RasterInfo {
  int columns = 0;
  int rows = 0;
  /// Around its pixels, in its own coordinates.
  Box box;
  Vec2 pixel;
  /// Whether its rows do not run east or west.
  bool isRotated = false;
  Crs crs;

  int bands = 0;
  /// Of the samples that are not marked as no data. Empty if all are.
  std::optional<Range> samples;
  double scale = 1;
  double offset = 0;
  /// Of the heights. Empty if the file names none.
  std::string unit;
};

/// Throws InputError, with the cause alone, unless the file is a grid of heights with a size.
RasterInfo describeRaster(Gdal& gdal, const std::filesystem::path& file);

}  // namespace skerry
