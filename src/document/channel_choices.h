#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/layers/channel.h"
#include "engine/recipe/recipe.h"

namespace skerry {

/// The names that can work for one of a layer's channel keys. `above` are the channels of a plan of
/// the layers above it.
std::vector<std::string> channelChoices(const Layer& layer, const Parameter& key,
                                        std::span<const Channel> above);

}  // namespace skerry
