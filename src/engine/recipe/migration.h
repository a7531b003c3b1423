#pragma once

// What lets a file or a script of an earlier format mean what it meant.

#include <string_view>

#include "engine/recipe/recipe.h"

namespace skerry {

/// A layer whose keys have the values that a file of this format means by leaving them out.
Layer layerOfFormat(const LayerType& type, int format);

/// Today's name for a key of the layer type. One that was never renamed comes back as it is.
std::string_view currentKey(const LayerType& type, std::string_view key);

/// The name that a key had before, which is still taken wherever keys are. Empty if it has none.
std::string_view formerKey(const LayerType& type, std::string_view key);

}  // namespace skerry
