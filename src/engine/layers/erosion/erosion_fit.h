#pragma once

#include <array>

#include "engine/layers/layer_context.h"

namespace skerry {

/// What a `gabor_erosion` layer takes from the land above it, and from its keys.
struct ErosionFit {
  /// Throws InputError if the wavelength does not suit the world's period, or the guide has been
  /// through too many layers that sample their input anew.
  explicit ErosionFit(const LayerContext& layer);

  double wavelengthMetres = 0;
  /// The true height of valley floors, and how far summits lie above that.
  double valleyHeight = 0;
  double heightSpan = 0;

  /// What the gullies are carved into.
  Field ground;
  /// For the styles that take its slope at places of their own.
  Field guide;
  /// The guide as the kernels read it: here, and `tapStep` to the east and to the north.
  std::array<Field, 3> taps;
  Coordinate tapStep = 0;

  /// That of the result.
  Landform landform;
};

}  // namespace skerry
