#pragma once

#include "engine/graph/cpu_backend.h"

namespace skerry {

/// Works out a few of a block's samples again on the CPU. Throws Failure if most of the GPU's
/// values are far from those, as when it has returned zeros. A GPU that merely rounds otherwise
/// passes. `values` has each output of the program in turn.
void spotCheck(const Program& program, const Samples& block, std::span<const float> values,
               const CpuBackend& cpu);

}  // namespace skerry
