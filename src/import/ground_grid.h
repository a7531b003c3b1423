#pragma once

#include <span>

#include "formats/earth_location.h"
#include "import/raster_info.h"

namespace skerry {

/// Tiles in one coordinate system, as one file with north up.
struct Mosaic {
  std::string file;
  Crs crs;
  Box box;
  Vec2 pixel;
};

/// Square pixels in true metres.
struct GroundGrid {
  int columns = 0;
  int rows = 0;
  double stepMetres = 0;
  /// Around the pixels, in the units of `crs`.
  Box box;
  /// Empty if that is the data's own.
  std::string crs;
  /// Whether the data's pixels are these already.
  bool keepsPixels = false;
  /// Whether the data has more pixels than an image can.
  bool isCoarsened = false;
  /// Of the grid's middle.
  std::optional<EarthLocation> location;
};

/// Data in UTM or in local coordinates stays in those. Any other gets a transverse Mercator
/// projection about its own middle. Throws InputError if it covers too much of the globe.
GroundGrid chooseGroundGrid(Gdal& gdal, std::span<const Mosaic> mosaics);

}  // namespace skerry
