#pragma once

#include "engine/layers/layer_context.h"

namespace skerry {

/// The `biomes` layer's keys for this model.
ParameterTable whittakerParameters();

/// Their weights are the channels material_NAME.
std::vector<std::string> materialChannels();

/// Writes the biome, the colour and the materials.
void buildWhittaker(LayerContext& layer);

}  // namespace skerry
