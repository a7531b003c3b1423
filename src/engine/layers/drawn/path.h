#pragma once

#include "engine/core/settings.h"

namespace skerry {

/// A `path` layer's width, also where it is "auto".
double pathWidth(const Settings& settings);

}  // namespace skerry
