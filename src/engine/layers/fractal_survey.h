#pragma once

// What a fractal gives on average. Bases, folds, grain and damping all change that, so it is
// measured, at the same places of the same seed every time.

#include "engine/layers/fractal.h"
#include "engine/layers/landform.h"

namespace skerry {

/// The fractal's octaves, with their means.
Octaves surveyedOctaves(const Fractal& fractal);

/// That of these octaves of the fractal.
Landform surveyedLandform(const Fractal& fractal, const Octaves& octaves);

}  // namespace skerry
