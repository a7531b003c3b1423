#pragma once

#include "lab/instruments/mimic.h"
#include "lab/scene/scene.h"

namespace skerry {

/// A texture beside what the recipe of its fit gives, with both their spectra and the amplitudes.
Scene mimicSheet(const Texture& texture, const Mimicry& fit, const Recipe& recipe);

}  // namespace skerry
