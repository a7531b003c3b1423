#pragma once

#include "engine/core/settings.h"

namespace skerry {

/// Sets how fast the air of a `climate` layer cools with height, so that the `biomes` layer after
/// it lays snow from `metres` above sea level.
void setSnowLine(Settings& climate, Settings& biomes, double metres);

}  // namespace skerry
