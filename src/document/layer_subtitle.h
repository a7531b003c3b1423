#pragma once

#include <string>

#include "engine/recipe/recipe.h"

namespace skerry {

/// The line under the name of one of the recipe's layers: its type, unless the name says that, its
/// main settings, and where its result goes.
std::string layerSubtitle(const Recipe& recipe, const Layer& layer);

}  // namespace skerry
