#pragma once

#include "engine/core/settings.h"
#include "engine/layers/fractal.h"

namespace skerry {

/// All that the field of a `noise` layer was made from, so that erosion can make it again.
struct NoisePart {
  Fractal fractal;
  Octaves octaves;
  std::optional<Warp> warp;
  /// From crest to crest of the first octave.
  double featureMetres = 0;
};

/// What a `noise` layer's settings describe, but for its seed, its period, its warp and any channel
/// that turns its grain.
Fractal fractalOf(const Settings& settings);

}  // namespace skerry
