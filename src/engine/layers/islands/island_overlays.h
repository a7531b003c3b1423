#pragma once

#include "engine/layers/islands/island_set.h"
#include "engine/layers/overlay.h"

namespace skerry {

// The construction lines of islands.

std::vector<OverlayKind> islandOverlayKinds();

/// One for each kind.
std::vector<OverlaySource> islandOverlays(const std::shared_ptr<const IslandSet>& set);

}  // namespace skerry
