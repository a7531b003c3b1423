#pragma once

#include <array>
#include <optional>

#include "document/editor.h"
#include "map/map_scene.h"
#include "measure/difference.h"

namespace skerry {

enum class CompareSubject { Processors, Recipes };

/// The state of the compare view: two terrains under one camera, and how they differ. Side 0 is the
/// left one.
class Comparer {
 public:
  explicit Comparer(Editor& editor);

  CompareSubject subject() const { return subject_; }
  /// Processors needs a GPU, and is ignored without one.
  void setSubject(CompareSubject subject);

  /// Fixes the recipe on one side of CompareSubject::Recipes. With none, it follows the document.
  void pin(int side, std::optional<LoadedRecipe> recipe);
  std::string title(int side) const;

  /// Call once in each frame that shows the view, when the editor has a terrain.
  std::array<MapScene, 2> update(const MapStyle& style, const TileView& view, double nowSeconds);
  void pause();

  /// Null until there is one. It may be of an earlier view, unless complete().
  const Difference* difference() const { return difference_.latest(); }
  bool complete() const { return complete_; }
  std::string error() const;

 private:
  struct Side {
    explicit Side(Workers& workers) : compiled(workers), stream(workers) {}

    std::optional<LoadedRecipe> pinned;
    std::uint64_t pinCount = 0;
    Query<Contender> compiled;
    TileStream stream;
  };

  std::optional<Contender> contender(int side);

  Editor* editor_;
  CompareSubject subject_ = CompareSubject::Recipes;
  std::array<Side, 2> sides_;
  std::shared_ptr<RecipeCompiler> compiler_ = std::make_shared<RecipeCompiler>();
  Query<Difference> difference_;
  bool complete_ = false;
};

}  // namespace skerry
