#include "engine/layers/bases/lattice_fractal.h"

#include <map>
#include <numbers>

#include "engine/core/exact_math.h"
#include "engine/core/hash.h"
#include "engine/geometry/lattice.h"
#include "engine/kernel/uniforms.h"
#include "engine/layers/bases/basis_tables.h"
#include "engine/layers/bases/lattice_frame.h"
#include "kernels/poisson.h"

namespace skerry {
namespace {

// These kernels all have the same Args, from lib/lattice_args.glsl.
namespace general = kernels::poisson;

// A larger torus would show the rounding of floats in its slopes, and whole cells fit within 5%.
constexpr double mostWavelengthsRoundTorus = 16;

// One axis of an octave before it is cut into 32-bit halves. See general::Axis.
struct WideAxis {
  std::uint64_t perEast = 0;
  std::uint64_t perNorth = 0;
  std::uint64_t offset = 0;
};

std::uint64_t signedRate(double cellsPerMetre) {
  return static_cast<std::uint64_t>(std::llround(cellsPerMetre * (0x1p64 / unitsPerMetre)));
}

// The lattice coordinate of a place, exactly as a kernel would find it.
std::uint64_t latticeCoordinate(double metres, double cellsPerMetre) {
  const general::Wide place = general::widen(uniformWide(toCoordinate(metres)));
  const general::Wide result =
      general::toSignedLattice(place, uniformWide(signedRate(cellsPerMetre)));
  return std::uint64_t{result.high} << 32 | result.low;
}

std::uint32_t wholeWord(double value) {
  return static_cast<std::uint32_t>(std::lround(value));
}

class OctaveMaker {
 public:
  OctaveMaker(const Fractal& fractal, LatticeKind kind)
      : fractal_(fractal),
        kind_(kind),
        frame_(latticeFrame(kind, fractal.orientation, fractal.period != 0)),
        offsets_(fractal.seed) {}

  const LatticeFrame& frame() const { return frame_; }

  // Call for each octave in turn.
  general::Octave make(int index, double wavelength) {
    general::Octave octave{.wavelength = static_cast<float>(wavelength)};
    std::vector<WideAxis> axes(frame_.dimensions());
    for (WideAxis& axis : axes) axis.offset = offsets_.bits();

    // One wavelength east and north, before skewing.
    const Vec2 turn = exact::direction(index * fractal_.rotationDegrees / 360);
    std::array steps{frame_.axes[0] * turn.x - frame_.axes[1] * turn.y,
                     frame_.axes[0] * turn.y + frame_.axes[1] * turn.x};
    if (fractal_.period != 0) fitToPeriod(octave, steps, axes, wavelength);

    const auto rates = [&](const VecN& step) {
      return skewed(step, frame_.skew) * (1 / wavelength);
    };
    const std::array slices{fractal_.sliceMetres, fractal_.fourthSliceMetres};
    for (int i = 0; i < frame_.dimensions(); ++i) {
      axes[i].perEast = signedRate(rates(steps[0])[i]);
      axes[i].perNorth = signedRate(rates(steps[1])[i]);
      for (int extra = 2; extra < frame_.dimensions(); ++extra) {
        axes[i].offset += latticeCoordinate(slices[extra - 2], rates(frame_.axes[extra])[i]);
      }
    }
    if (kind_ == LatticeKind::Simplex3d) skewCubicAxes(axes);
    const double stretch = std::max(length(steps[0]), length(steps[1]));
    for (int i = 0; i < frame_.dimensions(); ++i) {
      octave.axes[i] = {uniformWide(axes[i].perEast), uniformWide(axes[i].perNorth),
                        uniformWide(axes[i].offset), uniformReal(steps[0][i] / stretch),
                        uniformReal(steps[1][i] / stretch)};
    }
    if (fractal_.basis == Basis::Poisson && fractal_.period == 0) {
      octave.tile = repeatOf<general::Repeat>(largestPoissonTile, 0);
    }
    return octave;
  }

 private:
  // Each skewed coordinate is the sum of the other two cubic ones.
  static void skewCubicAxes(std::vector<WideAxis>& axes) {
    for (const auto part : {&WideAxis::perEast, &WideAxis::perNorth, &WideAxis::offset}) {
      const std::uint64_t sum = axes[0].*part + axes[1].*part + axes[2].*part;
      for (WideAxis& axis : axes) axis.*part = sum - axis.*part;
    }
  }

  void fitToPeriod(general::Octave& octave, std::array<VecN, 2>& steps,
                   const std::vector<WideAxis>& axes, double wavelength) const {
    const double wavelengths = toMetres(fractal_.period) / wavelength;
    if (frame_.dimensions() == 4 && wavelengths <= mostWavelengthsRoundTorus) {
      octave.torusRadius = static_cast<float>(wavelengths / (2 * std::numbers::pi));
      return;
    }
    for (int j = 0; j < 2; ++j) {
      const VecN& repeat = frame_.repeats[j];
      const std::uint32_t namesPerRepeat = wholeWord(dot(repeat, repeat)) * frame_.nameScale;
      std::uint32_t count = lengthsInPeriod(fractal_.period, frame_.repeatLength(j) * wavelength,
                                            mostRepeatCells / namesPerRepeat);
      if (fractal_.basis == Basis::Poisson) {
        const std::uint32_t tiles = (count - 1) / largestPoissonTile + 1;
        const std::uint32_t side = (count + tiles / 2) / tiles;
        octave.tile = repeatOf<general::Repeat>(side, 0);
        count = tiles * side;
      }
      steps[j] = steps[j] * (count * frame_.repeatLength(j) / wavelengths);

      std::uint32_t origin = 0;
      for (int i = 0; i < frame_.dimensions(); ++i) {
        origin += wholeWord(repeat[i]) * static_cast<std::uint32_t>(axes[i].offset >> 32);
      }
      octave.repeats[j] =
          repeatOf<general::Repeat>(count * namesPerRepeat, origin * frame_.nameScale);
    }
  }

  const Fractal& fractal_;
  LatticeKind kind_;
  LatticeFrame frame_;
  Random offsets_;
};

general::Args commonArgs(const Fractal& fractal, const BasisTraits& traits,
                         const LatticeFrame& frame) {
  general::Args args{
      .folded = fractal.shape != FractalShape::Fbm ? 1U : 0U,
      .damped = fractal.damping > 0 ? 1U : 0U,
      .variant = traits.variant,
      .complement = fractal.complement ? 1U : 0U,
      .scale = uniformReal(traits.scale()),
      .bias = uniformReal(traits.bias()),
      .slopeScale = uniformReal(traits.scale() / traits.steepest),
      .differentiates = fractal.grain && fractal.basis != Basis::Gabor ? 1U : 0U,
      .hasGrain = fractal.grain ? 1U : 0U,
      .grainTurns = fractal.grain ? uniformReal(fractal.grain->bearingDegrees / 360) : 0,
      .grainInput = -1,
      .skew = uniformReal(frame.skew),
      .jitter = uniformReal(fractal.jitter / 3),
      .fadeOrder = fractal.fadeOrder,
      .wave = fractal.wave,
      .stripes = uniformReal(fractal.stripes)};
  if (fractal.period != 0) {
    args.wraps = 1;
    args.periodRate = latticeRate(toMetres(fractal.period));
  }
  for (int j = 0; j < frame.dimensions(); ++j) {
    std::transform(frame.repeats[j].begin(), frame.repeats[j].end(),
                   &args.repeatRows[std::ptrdiff_t{j} * general::maxAxes], wholeWord);
  }
  if (frame.dimensions() == 3) {
    int slot = 0;
    for (const VecN& gradient : unsignedGradients3d(fractal.complement)) {
      args.gradientsU[slot] = uniformReal(gradient[0]);
      args.gradientsV[slot] = uniformReal(gradient[1]);
      args.gradientsW[slot++] = uniformReal(gradient[2]);
    }
  }
  return args;
}

// Octaves with tiles of one size share theirs.
std::shared_ptr<const Words> joinPoissonTiles(general::Args& args) {
  const auto table = std::make_shared<Words>();
  std::map<std::uint32_t, std::uint32_t> starts;
  for (general::Octave& octave : std::span(args.octaves, args.octaveCount)) {
    const auto [entry, isNew] = starts.try_emplace(octave.tile.count, table->size());
    octave.tileStart = entry->second;
    if (!isNew) continue;
    const Words& lists = poissonLists(octave.tile.count);
    table->insert(table->end(), lists.begin(), lists.end());
  }
  return table;
}

std::shared_ptr<const Words> tableFor(const Fractal& fractal, general::Args& args) {
  switch (fractal.basis) {
    case Basis::Perlin:
    case Basis::Value:
      return std::make_shared<const Words>(fadeRatios(fractal.fadeOrder));
    case Basis::OpenSimplex2In4d:
    case Basis::OpenSimplex2SIn4d:
      return tableOf4d(fractal.complement);
    case Basis::Poisson:
      return joinPoissonTiles(args);
    default:
      return nullptr;
  }
}

}  // namespace

Field latticeFractalField(const Fractal& fractal, const Octaves& octaves,
                          const std::optional<Warp>& warp) {
  const BasisTraits traits = traitsOf(fractal);
  OctaveMaker maker(fractal, traits.lattice);
  general::Args args = commonArgs(fractal, traits, maker.frame());

  double damping = fractal.damping * traits.scale() / traits.steepest;
  for (const auto& [wavelength, amplitude, meanShare, finerMean] : octaves) {
    const int index = args.octaveCount++;
    general::Octave& octave = args.octaves[index];
    octave = maker.make(index, wavelength);
    octave.amplitude = uniformReal(amplitude);
    const double crest = fractal.shape == FractalShape::Ridged ? amplitude : -amplitude;
    octave.foldBias = uniformReal(crest);
    octave.foldFactor = crest < 0 ? 2 : -2;
    octave.damping = uniformReal(damping);
    octave.finerMean = uniformReal(finerMean);
    damping *= fractal.gain * fractal.lacunarity;
  }

  Node node{.kernel = traits.kernel, .table = tableFor(fractal, args), .wrap = {fractal.period}};
  if (warp) {
    args.warped = 1;
    node.inputs = {warp->east, warp->north};
  }
  if (fractal.grain && fractal.grain->turning) {
    args.grainInput = static_cast<int>(node.inputs.size());
    node.inputs.push_back(*fractal.grain->turning);
  }
  node.args = packArgs(args);
  return makeField(std::move(node));
}

}  // namespace skerry
