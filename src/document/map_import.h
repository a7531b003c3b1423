#pragma once

#include <filesystem>

#include "formats/recipe_file.h"

namespace skerry {

/// A heightmap, and where it is to lie.
struct MapImport {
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
};

/// Reads the file. Unless Skerry exported it, its width is one that gives it natural slopes.
/// Throws InputError.
MapImport surveyMap(const std::filesystem::path& file);

/// The ImportedMap starting point, with its region, heights and snow line fitted to the map.
LoadedRecipe importedMap(const MapImport& map);

}  // namespace skerry
