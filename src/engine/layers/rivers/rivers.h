#pragma once

#include "engine/core/settings.h"
#include "engine/layers/rivers/river_network.h"

namespace skerry {

/// `settings` are those of a `rivers` layer.
RiverOptions riverOptions(const Settings& settings, double seaLevel);

}  // namespace skerry
