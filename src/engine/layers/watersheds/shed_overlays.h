#pragma once

#include "engine/layers/overlay.h"
#include "engine/layers/watersheds/land.h"

namespace skerry {

std::vector<OverlayKind> shedOverlayKinds();

/// One for each of those kinds.
std::vector<OverlaySource> shedOverlays(const std::shared_ptr<const Landscape>& landscape);

}  // namespace skerry
