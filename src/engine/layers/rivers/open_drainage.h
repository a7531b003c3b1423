#pragma once

#include "engine/layers/rivers/river_network.h"

namespace skerry {

struct OpenDrainageOptions {
  float seaLevel = 0;
  double cellMetres = 0;
  /// The flow at which a river starts.
  int riverFlow = 1;
  std::uint64_t seed = 0;
  /// The height of the stairs that rounding has left in slopes, which water should not follow.
  double stairMetres = 0;
};

/// Drains the cells that are not 0 in `drained`, which must keep clear of the grid's border. The
/// ring of cells around them is an outlet, and so is the sea that joins it.
///
/// No two flows cross. A river that meets the sea behind a bar runs on until it is through.
Drainage solveOpenDrainage(SquareGrid<float> heights, const SquareGrid<std::uint8_t>& drained,
                           const OpenDrainageOptions& options, const GroundSampler& groundAt,
                           const CpuBackend& cpu);

}  // namespace skerry
