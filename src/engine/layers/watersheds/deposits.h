#pragma once

#include "engine/layers/watersheds/flow_tree.h"

namespace skerry {

/// Builds a cone where a steep stream comes out on the floor of a larger river, and marks it in
/// `sediment`. Streams are buried, and must be given new ways afterwards.
void buildFans(const FlowTree& tree, const Sheet& flow, const Sheet& floors, float cellMetres,
               Sheet& height, Sheet& sediment);

}  // namespace skerry
