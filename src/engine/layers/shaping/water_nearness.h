#pragma once

#include "engine/layers/layer_context.h"

namespace skerry {

/// In the order of the `mask` layer's choices.
enum class WaterKind { Any, Sea, Fresh };

/// 1 on such water and within `distanceMetres` of it, falling to 0 over `fadeMetres` more. It is
/// right to about a twentieth of their sum, or half a metre.
Field waterNearness(const LayerContext& layer, WaterKind kind, double distanceMetres,
                    double fadeMetres);

}  // namespace skerry
