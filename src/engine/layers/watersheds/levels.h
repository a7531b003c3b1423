#pragma once

#include "engine/layers/watersheds/basin_solve.h"

namespace skerry {

/// The basins that have a share in any node of the patch, solved at a level, in order.
std::vector<std::shared_ptr<const SolvedBasin>> basinsUnder(const Landscape& landscape,
                                                            const Patch& patch, int level,
                                                            const CpuBackend& cpu);

/// Roughly how long one core takes over all the levels under a grid of this span and step.
double secondsToWear(const Landscape& landscape, Vec2 spanMetres, double stepMetres);

/// What the patch's level, from 1 to the finest, does to it. Each node's value is a blend of the
/// basins or windows that hold it, and does not depend on the patch.
Wear wearOf(const Landscape& landscape, const Patch& patch, const CpuBackend& cpu);

}  // namespace skerry
