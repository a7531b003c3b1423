#pragma once

#include <optional>
#include <string>

#include "engine/recipe/terrain.h"
#include "formats/recipe_file.h"
#include "measure/comparison.h"

namespace skerry {

/// One side of a comparison.
struct Contender {
  Recipe recipe;
  std::filesystem::path folder;
  /// The recipe, compiled.
  Terrain terrain;
};

struct Difference {
  Box area;
  Channel channel;
  Comparison counts;
  std::shared_ptr<const Picture> picture;
  /// For the samples alone, with shaders compiled and bakes made. A CPU uses one thread.
  double leftMilliseconds = 0;
  double rightMilliseconds = 0;
  /// The id of the first layer after which the sides differ. Empty if they do not, or if the world
  /// settings alone make them.
  std::string firstLayer;
};

/// Compares exact values of a channel that both sides have, on a grid over `area`.
Difference measureDifference(const Contender& left, const Contender& right,
                             const std::string& channel, const Box& area, RecipeCompiler& compiler);

}  // namespace skerry
