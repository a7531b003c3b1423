#pragma once

#include "engine/core/settings.h"
#include "engine/layers/fractal.h"

namespace skerry {

/// What a `noise` layer's settings describe, but for its seed, its period, its warp and any channel
/// that turns its grain.
Fractal fractalOf(const Settings& settings);

}  // namespace skerry
