#pragma once

#include "engine/layers/rivers/river_network.h"

namespace skerry {

/// Fills large hollows as near to their brims as the ground allows, so that the rivers out of them
/// need hardly cut. A hollow of fewer than `shallowCells` is left to be breached unless it is deep.
///
/// The result has no zones, and its floors are all at sea level: see raiseToLakes().
Lakes fillLakes(const Drainage& drainage, const LakeOptions& options, double cellMetres,
                int shallowCells);

/// Raises each node's level to that of the highest lake which it touches or will yet pass.
void raiseToLakes(RiverNetwork& network);

}  // namespace skerry
