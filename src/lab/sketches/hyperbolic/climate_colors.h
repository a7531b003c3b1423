#pragma once

#include "engine/core/color.h"

namespace skerry {

/// What a `biomes` layer with its defaults paints level, dry ground in this climate.
Color climateColor(double celsius, double rainfallCentimetres);

}  // namespace skerry
