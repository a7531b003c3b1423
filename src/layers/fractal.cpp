#include "layers/fractal.h"

#include <algorithm>
#include <numbers>

#include "core/hash.h"
#include "kernel/uniforms.h"
#include "kernels/cellular.h"
#include "kernels/opensimplex2.h"
#include "kernels/opensimplex2s.h"
#include "kernels/perlin.h"
#include "kernels/value.h"

namespace skerry {
namespace {

// Every basis has the same Args, from lib/octaves.glsl.
namespace octaves = kernels::perlin;

constexpr double finestWavelengthMetres = 1.0 / 1024;
// (√3 − 1) / 2: adding this times (x + y) to both coordinates skews them onto the simplex lattice.
constexpr double simplexSkew = (std::numbers::sqrt3 - 1) / 2;
// The simplex kernels give this many times their sum. The largest sums are K.jpg's constants.
constexpr double simplexGain = 81 * std::numbers::sqrt2;

struct BasisTraits {
  const Kernel* kernel;
  bool skewed;
  // Brings the kernel's sum to [−1, 1].
  double normaliser;
};

BasisTraits traitsOf(const Fractal& fractal) {
  switch (fractal.basis) {
    case Basis::OpenSimplex2:
      return {&kernels::opensimplex2::kernel, true, 1 / (simplexGain * 0.010016341214)};
    case Basis::OpenSimplex2S:
      return {&kernels::opensimplex2s::kernel, true, 1 / (simplexGain * 0.054818664956)};
    case Basis::Perlin:
      return {&kernels::perlin::kernel, false, std::numbers::sqrt2};
    case Basis::Value:
      return {&kernels::value::kernel, false, 1};
    case Basis::Cellular:
      break;
  }
  // The nearest point is at most 5√2/6 cells away, and the second at most √17/3.
  const double farthest = fractal.variant == kernels::cellular::nearestDistance ? 1.18 : 1.375;
  return {&kernels::cellular::kernel, false,
          fractal.variant == kernels::cellular::cellValue ? 1 : 2 / farthest};
}

}  // namespace

Field fractalField(const Fractal& fractal, const std::optional<Warp>& warp) {
  const BasisTraits traits = traitsOf(fractal);
  octaves::Args args{};
  args.folded = fractal.shape != FractalShape::Fbm ? 1 : 0;
  args.warped = warp ? 1 : 0;
  args.variant = fractal.variant;
  args.jitter = uniformReal(fractal.jitter / 3);

  Random offsets(fractal.seed);
  double wavelength = fractal.wavelengthMetres;
  double amplitude = fractal.amplitude;
  for (int index = 0; index < fractal.octaves; ++index) {
    if (index > 0 && wavelength < finestWavelengthMetres) break;
    octaves::Octave& octave = args.octaves[args.octaveCount++];
    octave.rate = latticeRate(traits.skewed ? wavelength / (1 + simplexSkew) : wavelength);
    octave.crossRate = latticeRate(wavelength / simplexSkew);
    octave.offsetU = uniformWide(offsets.bits());
    octave.offsetV = uniformWide(offsets.bits());
    octave.doubles = fractal.lacunarity == 2 && index % octaves::octavesPerRebase != 0 ? 1 : 0;
    octave.wavelength = static_cast<float>(wavelength);
    octave.scale = uniformReal(amplitude * traits.normaliser);
    octave.amplitude = uniformReal(amplitude);
    const double crest = fractal.shape == FractalShape::Ridged ? amplitude : -amplitude;
    octave.foldBias = uniformReal(crest);
    octave.foldFactor = crest < 0 ? 2 : -2;
    wavelength /= fractal.lacunarity;
    amplitude *= fractal.gain;
  }

  Node node{.kernel = traits.kernel, .args = packArgs(args)};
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
