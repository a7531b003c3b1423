#pragma once

#include <cstdint>
#include <optional>

#include "plan/field.h"

namespace skerry {

// Each in the order of the `noise` layer's choices.
enum class Basis { OpenSimplex2, OpenSimplex2S, Perlin, Value, Cellular };
enum class FractalShape { Fbm, Ridged, Billow };

/// Octaves of one basis. Each octave lies within ± its amplitude.
struct Fractal {
  Basis basis = Basis::OpenSimplex2;
  /// Perlin's gradient set, or the cellular measure, as the kernels number them.
  unsigned variant = 0;
  double jitter = 1;
  FractalShape shape = FractalShape::Fbm;
  double wavelengthMetres = 1000;
  double amplitude = 1;
  int octaves = 1;
  double lacunarity = 2;
  double gain = 0.5;
  std::uint64_t seed = 0;
};

/// Moves each sample east and north by these fields, in metres.
struct Warp {
  Field east;
  Field north;
};

/// Octaves finer than a millimetre are left out.
Field fractalField(const Fractal& fractal, const std::optional<Warp>& warp = {});

/// Two independent fields of this fractal.
Warp fractalWarp(Fractal fractal);

/// The sum of the octaves' amplitudes, which bounds the field.
double fractalReach(const Fractal& fractal);

}  // namespace skerry
