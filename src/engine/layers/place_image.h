#pragma once

#include "engine/layers/image.h"
#include "engine/layers/layer_context.h"

namespace skerry {

/// Blends an image into the layer's output, at the layer's `center` and `extent`. `values` are
/// those of black and white, and `feather` is the metres over which its edges fade in.
void placeImage(LayerContext& layer, const Image& image, Range values, double feather,
                const ImageTurn& turn = {});

/// That of a layer which calls placeImage().
Footprint imageFootprint();

}  // namespace skerry
