#pragma once

#include "engine/core/settings.h"
#include "engine/layers/fractal.h"
#include "lab/instruments/spectrum.h"
#include "lab/scene/scene.h"

namespace skerry {

/// The keys of a `noise` layer that shape the noise itself, and need no other layer.
const ParameterTable& specimenParameters();

/// From settings of specimenParameters(). Its amplitudes add up to 1.
Fractal specimenFractal(const Settings& settings, std::uint32_t seed);

/// side × side samples about the origin, north row first, `across` wavelengths wide.
std::vector<float> sampleTile(const Fractal& fractal, int side, double across);

/// What the instruments find in one noise. Lengths are in wavelengths.
struct Analysis {
  static constexpr int tileCount = 64;
  static constexpr int tileSide = 256;
  static constexpr int samplesPerWavelength = 8;
  static constexpr int slopeCount = 400000;
  /// Rings of the spectrum for each cycle in a wavelength.
  static constexpr int ringsPerCycle = tileSide / samplesPerWavelength;

  PowerSpectrum spectrum{tileSide};
  /// The share of slopes in each 5°, anticlockwise from east, counting opposite ones as the same.
  std::vector<double> directions;
  /// The share of values in each of some equal parts of [−1, 1].
  std::vector<double> values;
  double deviation = 0;
  Range extremes;
  /// For a grid with 64 samples in a wavelength, on one thread.
  double nanosecondsPerSample = 0;

  double meanFrequency() const { return spectrum.meanFrequency() / ringsPerCycle; }
  std::vector<Figure> figures() const;
};

/// Whether the noise has detail that is too fine for the spectrum, and so shows at a false
/// frequency.
bool foldsInSpectrum(const Fractal& fractal);

/// Each tile has a seed of its own, made from the fractal's.
Analysis analyze(const Fractal& fractal);

}  // namespace skerry
