#pragma once

#include "engine/layers/layer_context.h"

namespace skerry {

/// The lowest that the ground may be cut and still hold the rivers and lakes so far: just above
/// their level beside them, and falling away as an embankment does. It is worked out only where
/// `user` acts, and is meaningless elsewhere.
Field waterFloor(const LayerContext& layer, std::shared_ptr<const PassSource> user,
                 const Wrap& wrap);

}  // namespace skerry
