#pragma once

#include "engine/core/settings.h"
#include "engine/geometry/cave_map.h"

namespace skerry {

/// The keys that the `caves` layer and the `caves` sketch share.
ParameterTable caveParameters();

/// Runs the rule from a starting map, and then smooths and prunes it, as those keys say.
CellMap grownCaves(CellMap cells, const Settings& settings);

}  // namespace skerry
