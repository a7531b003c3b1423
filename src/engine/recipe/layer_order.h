#pragma once

#include <string>
#include <vector>

#include "engine/recipe/recipe.h"

namespace skerry {

/// The indices of the layers, in the order in which they run. That is the list's, except that one
/// which draws on the ground, or adds rock or snow to it, runs before any climate, biomes and
/// scatter just above it, so that those describe its work.
std::vector<std::size_t> runningOrder(const Recipe& recipe);

/// Why an enabled layer will not do what it seems to, or an empty string.
std::string layerWarning(const Recipe& recipe, std::size_t index);

/// A line for each such layer.
std::vector<std::string> layerWarnings(const Recipe& recipe);

}  // namespace skerry
