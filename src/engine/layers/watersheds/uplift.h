#pragma once

#include "engine/layers/watersheds/plot.h"

namespace skerry {

/// How far to raise `worn` ground, so that each massif reaches its summit in the input again. It
/// tilts the ground only gently, which keeps the valleys.
Sheet upliftOf(const Plot& plot, const Sheet& worn, float slopeMetres);

}  // namespace skerry
