#pragma once

#include "engine/core/settings.h"
#include "engine/graph/field.h"
#include "engine/layers/channel.h"

namespace skerry {

struct BiomeFields {
  Field biome;
  Field color;
};

/// The `biomes` layer's keys for this model.
ParameterTable heightBandParameters();

/// `settings` are those of a `biomes` layer.
BiomeFields heightBands(const Settings& settings, const World& world, const Field& height,
                        const Field& waterLevel);

/// What a recipe without a `biomes` layer gets.
BiomeFields defaultHeightBands(const World& world, const Field& height, const Field& waterLevel);

}  // namespace skerry
