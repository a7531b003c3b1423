#pragma once

#include "engine/layers/watersheds/basin_solve.h"

namespace skerry {

/// Erodes `whole`, a patch of a level below the network's, and returns the wear of its part `kept`.
/// The streams of the basins stay as they are, and the slopes between them are graded anew.
Wear solveWindow(const Landscape& landscape, const Patch& whole, const Patch& kept,
                 const Wear& coarse, std::span<const std::shared_ptr<const SolvedBasin>> basins,
                 const CpuBackend& cpu);

}  // namespace skerry
