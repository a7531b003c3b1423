#pragma once

#include "engine/layers/watersheds/grading.h"

namespace skerry {

/// Raises each massif until it reaches its summit in the input again. Grading falls short of that
/// where slopes are as steep as they can stand. Every cell stays above its receiver.
void restoreSummits(const ErosionPlot& plot, const FlowTree& tree, const Landscape& landscape,
                    Graded& graded);

}  // namespace skerry
