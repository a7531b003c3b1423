#pragma once

#include "engine/layers/fractal.h"

namespace skerry {

/// fractalField() by the kernels that take any lattice transform and have derivatives.
Field latticeFractalField(const Fractal& fractal, const Octaves& octaves,
                          const std::optional<Warp>& warp);

}  // namespace skerry
