#pragma once

#include <optional>
#include <string>

#include "engine/recipe/recipe.h"

namespace skerry {

/// A number in a user's terms that is no key of the recipe, but is worked out from some, and back.
struct DerivedControl {
  Parameter parameter;
  double value = 0;
  void (*set)(Recipe& recipe, const std::string& layerId, double value) = nullptr;
};

/// The size of the land for `islands`, and the snow line for a `climate` layer and the `biomes`
/// that follow it.
std::optional<DerivedControl> derivedControl(const Recipe& recipe, const std::string& layerId);

/// Sets how fast the air cools with height, so that the tree line moves along. `metres` is above
/// sea level. Does nothing to a layer with no snow line.
void setSnowLine(Recipe& recipe, const std::string& layerId, double metres);

}  // namespace skerry
