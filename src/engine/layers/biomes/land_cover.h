#pragma once

#include "engine/layers/layer_context.h"

namespace skerry {

/// Writes the biome, the colour and eight materials. `climate` is the whittaker kernel's node, run
/// with no beach, rock or snow, and `sea` is the share of the surroundings that is sea.
void followLand(LayerContext& layer, const Field& climate, const Field& temperature,
                const Field& sea);

}  // namespace skerry
