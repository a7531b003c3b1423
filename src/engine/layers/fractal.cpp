#include "engine/layers/fractal.h"

#include <algorithm>
#include <numbers>

#include "engine/core/hash.h"
#include "engine/kernel/uniforms.h"
#include "engine/layers/bases/basis_traits.h"
#include "engine/layers/bases/lattice_fractal.h"
#include "engine/layers/bases/lattice_frame.h"
#include "engine/layers/fractal_survey.h"
#include "kernels/cellular.h"
#include "kernels/opensimplex2.h"
#include "kernels/opensimplex2s.h"
#include "kernels/perlin.h"
#include "kernels/value.h"

namespace skerry {
namespace {

// The upright kernels all have the same Args, from lib/octaves.glsl.
namespace upright = kernels::perlin;

// (√3 − 1) / 2: adding this times (x + y) to both coordinates skews them onto the simplex lattice.
constexpr double planeSkew = (std::numbers::sqrt3 - 1) / 2;
// The simplex kernels give this many times their sum.
constexpr double simplexGain = 81 * std::numbers::sqrt2;

// Five bases have a kernel of their own for an upright lattice and no options, which is much
// faster. Null if there is none.
const Kernel* uprightKernel(const Fractal& fractal) {
  const bool hasFade = fractal.basis == Basis::Perlin || fractal.basis == Basis::Value;
  const bool hasDiagonals = fractal.basis == Basis::Perlin && fractal.variant == 2;
  if (fractal.period != 0 || fractal.rotationDegrees != 0 || fractal.damping != 0 ||
      fractal.grain || fractal.complement || (hasFade && fractal.fadeOrder != 2) || hasDiagonals) {
    return nullptr;
  }
  // In the order of Basis.
  const std::array known{&kernels::opensimplex2::kernel, &kernels::opensimplex2s::kernel,
                         &kernels::perlin::kernel, &kernels::value::kernel,
                         &kernels::cellular::kernel};
  const auto index = static_cast<std::size_t>(fractal.basis);
  return index < known.size() ? known[index] : nullptr;
}

}  // namespace

Octaves plainOctaves(const Fractal& fractal) {
  Octaves octaves{{fractal.wavelengthMetres, fractal.amplitude}};
  while (std::ssize(octaves) < fractal.octaves) {
    const double wavelength = octaves.back().wavelengthMetres / fractal.lacunarity;
    if (wavelength < finestWavelengthMetres || !fitsPeriod(fractal.period, wavelength)) break;
    octaves.push_back({wavelength, octaves.back().amplitude * fractal.gain});
  }
  return octaves;
}

Field fractalField(const Fractal& fractal, const std::optional<Warp>& warp) {
  return fractalField(fractal, surveyedOctaves(fractal), warp);
}

Field fractalField(const Fractal& fractal, const Octaves& octaves,
                   const std::optional<Warp>& warp) {
  const Kernel* kernel = uprightKernel(fractal);
  if (kernel == nullptr) return latticeFractalField(fractal, octaves, warp);

  const BasisTraits traits = traitsOf(fractal);
  const bool isSkewed = traits.lattice == LatticeKind::Triangular;
  const double normaliser = isSkewed ? 1 / (simplexGain * traits.largest) : traits.scale();
  upright::Args args{};
  args.folded = fractal.shape != FractalShape::Fbm ? 1 : 0;
  args.warped = warp ? 1 : 0;
  args.variant = fractal.variant;
  args.jitter = uniformReal(fractal.jitter / 3);

  Random offsets(fractal.seed);
  for (const auto& [wavelength, amplitude, meanShare, finerMean] : octaves) {
    const int index = args.octaveCount++;
    upright::Octave& octave = args.octaves[index];
    octave.rate = latticeRate(isSkewed ? wavelength / (1 + planeSkew) : wavelength);
    octave.crossRate = latticeRate(wavelength / planeSkew);
    octave.offsetU = uniformWide(offsets.bits());
    octave.offsetV = uniformWide(offsets.bits());
    octave.doubles = fractal.lacunarity == 2 && index % upright::octavesPerRebase != 0 ? 1 : 0;
    octave.wavelength = static_cast<float>(wavelength);
    octave.scale = uniformReal(amplitude * normaliser);
    octave.amplitude = uniformReal(amplitude);
    const double crest = fractal.shape == FractalShape::Ridged ? amplitude : -amplitude;
    octave.foldBias = uniformReal(crest);
    octave.foldFactor = crest < 0 ? 2 : -2;
    octave.finerMean = uniformReal(finerMean);
  }

  Node node{.kernel = kernel, .args = packArgs(args)};
  if (warp) node.inputs = {warp->east, warp->north};
  return makeField(std::move(node));
}

Warp fractalWarp(Fractal fractal) {
  Field east = fractalField(fractal);
  fractal.seed = hashOf(fractal.seed);
  return {std::move(east), fractalField(fractal)};
}

double fractalReach(const Fractal& fractal) {
  double reach = 0;
  for (int index = 0; index < fractal.octaves; ++index) reach = reach * fractal.gain + 1;
  return reach * std::abs(fractal.amplitude);
}

}  // namespace skerry
