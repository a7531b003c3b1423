#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/layers/image_pixels.h"
#include "formats/earth_location.h"
#include "import/gdal.h"

namespace skerry {

enum class HeightUnit { Auto, Metres, Feet };

struct ElevationFiles {
  /// Tiles of one piece of land. Where they overlap, a later one wins.
  std::vector<std::filesystem::path> paths;
  // These two replace what the files say.
  std::string crs;
  HeightUnit heightUnit = HeightUnit::Auto;
};

/// What an import has to tell its user, a line each.
struct ImportRemarks {
  /// What it did.
  std::vector<std::string> notes;
  /// What it guessed or left out.
  std::vector<std::string> warnings;
};

/// Metres on square pixels with north up, and no voids.
struct Elevation {
  std::shared_ptr<const ImagePixels> pixels;
  double stepMetres = 0;
  /// The middle, in the data's own coordinates if it stayed in those.
  Vec2 middle;
  std::optional<EarthLocation> location;
};

/// Has GDAL read, join, project and fill the files. Throws as Gdal::run() does.
Elevation convertElevation(Gdal& gdal, const ElevationFiles& files, ImportRemarks& remarks);

}  // namespace skerry
