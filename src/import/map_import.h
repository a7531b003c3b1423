#pragma once

#include "engine/layers/image_options.h"
#include "import/elevation_data.h"

namespace skerry {

struct ImportRequest {
  ElevationFiles files;
  /// As for --set. Those of the layer "map" also say how a picture is read, and how large it is.
  std::vector<std::string> assignments;
};

/// A heightmap, and where it is to lie.
struct MapImport {
  /// The first of its files.
  std::filesystem::path file;
  int columns = 0;
  int rows = 0;
  /// Otherwise its values run from 0 for black to 1 for white.
  bool holdsMetres = false;
  /// Its least and greatest values.
  Range values;
  /// Whether the file itself gave what follows, which is otherwise a guess.
  bool isPlaced = false;

  Vec2 center;
  double widthMetres = 0;
  /// What black and white stand for, unless it holds metres.
  Range heights{0, 1000};
  double seaLevel = 0;
  /// Whether it has the sea as ground at exactly 0 m, as most elevation data does.
  bool hasFlatSea = false;
  std::optional<EarthLocation> location;

  /// The pixels for a clean file. If this is null, the layer reads `file` itself, in this way.
  std::shared_ptr<const ImagePixels> converted;
  ImageOptions options;
  ImageTurn turn;

  ImportRemarks remarks;
};

/// Whether an image layer can read the file as it is, so that it needs no GDAL.
bool isPlainMap(const std::filesystem::path& file);

/// Reads the files, which may take minutes. Unless they give their size, the width is one that
/// makes natural slopes. Throws InputError, Failure or Cancelled.
MapImport surveyMap(const ImportRequest& request);

}  // namespace skerry
