#pragma once

#include <optional>

#include "engine/core/parameter.h"

namespace skerry {

/// A palette of height bands, highest first, each with its colour, biome and top. `heights` is the
/// span, above sea level, that the strip and the sliders cover. Returns the bands in a frame that
/// changes them.
std::optional<Bands> bandsEditor(const Parameter& parameter, const Bands& bands, Range heights);

}  // namespace skerry
