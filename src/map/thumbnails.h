#pragma once

#include <map>
#include <memory>

#include "formats/recipe_file.h"
#include "jobs/query.h"
#include "map/tile.h"

namespace skerry {

/// Small maps of recipes' regions, for galleries. They are made a few at a time, in the order that
/// they are asked for.
class Thumbnails {
 public:
  Thumbnails(Workers& workers, std::shared_ptr<const Backend> backend)
      : workers_(&workers), backend_(std::move(backend)) {}

  /// Null until it is ready, or if the recipe does not compile. `key` stands for the recipe.
  std::shared_ptr<const MapTile> get(std::uint64_t key, const Recipe& recipe,
                                     const std::filesystem::path& folder, double sidePixels);
  void clear() { tiles_.clear(); }

 private:
  Workers* workers_;
  std::shared_ptr<const Backend> backend_;
  std::shared_ptr<RecipeCompiler> compiler_ = std::make_shared<RecipeCompiler>();
  std::map<std::uint64_t, Query<std::shared_ptr<const MapTile>>> tiles_;
};

}  // namespace skerry
