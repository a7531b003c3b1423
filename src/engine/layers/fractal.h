#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/graph/field.h"

namespace skerry {

// Each in the order of the `noise` layer's choices.
enum class Basis {
  OpenSimplex2,
  OpenSimplex2S,
  Perlin,
  Value,
  Cellular,
  OpenSimplex2In3d,
  OpenSimplex2SIn3d,
  OpenSimplex2In4d,
  OpenSimplex2SIn4d,
  FiveVertex,
  BccBump,
  NeighbourFigure,
  SimplexValue,
  Poisson,
  Gabor,
};
enum class FractalShape { Fbm, Ridged, Billow };
/// How a 3D lattice is turned before it is sliced.
enum class Orientation { DownDiagonal, AboutDiagonal, Unturned };

/// A direction for streaks to run in. Gabor noise turns its stripes to it; any other basis gives
/// its derivative across it.
struct Grain {
  /// Clockwise from north.
  double bearingDegrees = 0;
  /// Degrees to add at each place.
  std::optional<Field> turning;
};

/// Octaves of one basis. Each octave lies within ± its amplitude.
struct Fractal {
  Basis basis = Basis::OpenSimplex2;
  /// Perlin's gradient set, the cellular measure, what simplex value noise picks first, or where
  /// Gabor kernels lie, as the kernels number them.
  unsigned variant = 0;
  double jitter = 1;
  FractalShape shape = FractalShape::Fbm;
  double wavelengthMetres = 1000;
  double amplitude = 1;
  int octaves = 1;
  double lacunarity = 2;
  double gain = 0.5;
  std::uint64_t seed = 0;
  /// If not 0, the field repeats after this far, and each wavelength is rounded to suit.
  Coordinate period = 0;

  /// Each octave is turned this much further anticlockwise than the last. It must be 0 with a
  /// period.
  double rotationDegrees = 0;
  double damping = 0;
  std::optional<Grain> grain;
  /// For a gradient noise: its partner, whose gradient at each point is square to its own.
  bool complement = false;
  /// How many derivatives of Perlin and value noise's fade are 0 at a lattice line.
  int fadeOrder = 2;

  Orientation orientation = Orientation::DownDiagonal;
  /// The place of the map on the third and fourth axes.
  double sliceMetres = 0;
  double fourthSliceMetres = 0;

  /// Gabor noise's wave, as its kernel numbers them, and how many fit in a wavelength.
  unsigned wave = 0;
  double stripes = 1.5;
};

/// Moves each sample east and north by these fields, in metres.
struct Warp {
  Field east;
  Field north;
};

/// Octaves finer than this are left out.
inline constexpr double finestWavelengthMetres = 1.0 / 1024;

struct FractalOctave {
  double wavelengthMetres = 0;
  double amplitude = 0;
  /// Its mean, as a share of its amplitude.
  double meanShare = 0;
  /// Added in place of the finer octaves, wherever this is the last to be worked out.
  double finerMean = 0;

  double mean() const { return meanShare * amplitude; }
};
/// From the coarsest. There is at least one.
using Octaves = std::vector<FractalOctave>;

/// Those that the fractal has, with means of 0.
Octaves plainOctaves(const Fractal& fractal);

Field fractalField(const Fractal& fractal, const std::optional<Warp>& warp = {});
/// With other amplitudes or means than its own, or with fewer octaves.
Field fractalField(const Fractal& fractal, const Octaves& octaves, const std::optional<Warp>& warp);

/// Two independent fields of this fractal.
Warp fractalWarp(Fractal fractal);

/// The sum of the octaves' amplitudes, which bounds the field.
double fractalReach(const Fractal& fractal);

}  // namespace skerry
