#pragma once

#include <span>

#include "engine/layers/landform.h"

namespace skerry {

/// From a few thousand of an image's values, which have the north row first. `featureMetres` is in
/// pixels. Values beyond ±1e9, or not numbers, are left out.
Landform landformOfPixels(int width, int height, std::span<const float> values);

}  // namespace skerry
