#pragma once

#include "engine/layers/image_pixels.h"
#include "engine/layers/landform.h"

namespace skerry {

/// From a few thousand of the pixels that have data. `featureMetres` is in pixels.
Landform landformOfPixels(const ImagePixels& pixels);

}  // namespace skerry
