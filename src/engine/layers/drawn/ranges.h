#pragma once

#include "engine/layers/drawn/path_line.h"
#include "engine/layers/layer_context.h"

namespace skerry {

/// Adds a crest with summits, saddles and spurs. `elevation` is that of its summits.
void raiseRidge(LayerContext& layer, const PathLine& line, double elevation);

/// It removes `elevation`, but leaves low ground dry. Without one, it removes most of the ground
/// that stands above the straight line between its ends.
void cutValley(LayerContext& layer, const PathLine& line, std::optional<double> elevation);

}  // namespace skerry
