#pragma once

#include "engine/core/settings.h"
#include "lab/scene/scene.h"

namespace skerry {

/// The closed curve of the `superformula` sketch's settings, with the noise as it is at `seconds`.
Polyline superformulaOutline(const Settings& settings, std::uint32_t seed, double seconds);

}  // namespace skerry
