#pragma once

#include <set>

#include "formats/recipe_file.h"
#include "import/map_import.h"

namespace skerry {

/// The image layer of the starting point, after a user's assignments.
struct GivenMapKeys {
  Settings settings;
  std::set<std::string> keys;

  bool has(const std::string& key) const { return keys.contains(key); }
};

/// Throws InputError for an assignment that no imported recipe would take.
GivenMapKeys givenMapKeys(const std::vector<std::string>& assignments);

/// Throws InputError if a key was given that only a picture has a use for.
void checkSuitsElevationData(const GivenMapKeys& given);

/// The starting point for an imported map, with its region, heights and climate fitted to this one,
/// and then the assignments applied. It reads `map.file`.
LoadedRecipe importedMap(const MapImport& map, const std::vector<std::string>& assignments = {});

/// Saves that recipe, and any converted pixels under a name beside it that nothing else has.
/// Returns the files, with the recipe last. Throws InputError or Failure.
std::vector<std::filesystem::path> saveImport(const MapImport& map,
                                              const std::vector<std::string>& assignments,
                                              const std::filesystem::path& recipeFile);

}  // namespace skerry
