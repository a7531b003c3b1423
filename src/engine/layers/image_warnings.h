#pragma once

#include "engine/layers/image.h"
#include "engine/layers/layer_context.h"

namespace skerry {

/// Warns of what an image layer's file says and its keys do not follow. Call it before the image
/// is placed in `box`.
void warnOfMisreading(LayerContext& layer, const Image& image, const Box& box);

}  // namespace skerry
