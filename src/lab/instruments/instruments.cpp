#include "lab/instruments/instruments.h"

#include <algorithm>
#include <numbers>
#include <set>

#include "engine/core/hash.h"
#include "engine/core/raster.h"
#include "engine/graph/cpu_backend.h"
#include "engine/graph/timing.h"
#include "engine/layers/layer_type.h"
#include "engine/layers/noise.h"

namespace skerry {
namespace {

constexpr int directionBins = 36;
constexpr int valueBins = 64;

// Slopes come from differences, so that they do not rest on a basis's own derivative.
void addSlopeDirections(const Fractal& fractal, std::vector<double>& shares) {
  const double reach = 1000 * fractal.wavelengthMetres;
  const double step = fractal.wavelengthMetres / 4096;
  Random random(fractal.seed);
  std::vector<Vec2> taps;
  for (int i = 0; i < Analysis::slopeCount / Analysis::tileCount; ++i) {
    const Vec2 place{random.uniform(-reach, reach), random.uniform(-reach, reach)};
    taps.insert(taps.end(), {place, place + Vec2{step, 0}, place + Vec2{0, step}});
  }
  const std::vector<float> values = CpuBackend().sampleAt(Program(fractalField(fractal)), taps);
  for (std::size_t i = 0; i < values.size(); i += 3) {
    const Vec2 slope{values[i + 1] - values[i], values[i + 2] - values[i]};
    if (slope == Vec2{}) continue;
    const double halfTurns = std::atan2(slope.y, slope.x) / std::numbers::pi;
    shares[static_cast<int>((halfTurns + 2) * directionBins) % directionBins] +=
        1.0 / Analysis::slopeCount;
  }
}

double nanosecondsPerSample(const Fractal& fractal) {
  constexpr int side = Analysis::tileSide;
  const Raster raster({}, (side - 1) * fractal.wavelengthMetres / 64, side, side);
  const std::vector<Coordinate> columns = raster.columns(0, side);
  const std::vector<Coordinate> rows = raster.rows(0, side);
  const Program program(fractalField(fractal));
  const CpuBackend cpu;
  std::vector<float> values(columns.size() * rows.size());
  float* const output = values.data();
  double best = INFINITY;
  for (int round = 0; round < 16; ++round) {
    best =
        std::min(best, millisecondsToRun(cpu, program, Samples::grid(columns, rows), {&output, 1}));
  }
  return best * 1e6 / static_cast<double>(values.size());
}

}  // namespace

const ParameterTable& specimenParameters() {
  static const ParameterTable table = [] {
    const std::set<std::string> left{"id", "label", "enabled", "blend", "wavelength", "amplitude"};
    ParameterTable kept;
    for (Parameter parameter : layerType("noise").parameters) {
      const bool isWarp = parameter.name.starts_with("warp");
      if (left.contains(parameter.name) || isWarp || parameter.type == ParameterType::Channel)
        continue;
      std::erase(parameter.choices, "channel");
      std::erase(parameter.conditionValues, "channel");
      kept.push_back(std::move(parameter));
    }
    return kept;
  }();
  return table;
}

Fractal specimenFractal(const Settings& settings, std::uint32_t seed) {
  Settings noise(layerType("noise").parameters);
  for (const Parameter& parameter : settings.table()) {
    if (noise.has(parameter.name)) noise.set(parameter.name, settings[parameter.name]);
  }
  Fractal fractal = fractalOf(noise);
  fractal.amplitude /= fractalReach(fractal);
  fractal.seed = hashOf(seed);
  return fractal;
}

std::vector<float> sampleTile(const Fractal& fractal, int side, double across) {
  const Raster raster({}, across * fractal.wavelengthMetres * (side - 1) / side, side, side);
  return CpuBackend().sample(Program(fractalField(fractal)),
                             Samples::grid(raster.columns(0, side), raster.rows(0, side)));
}

std::vector<Figure> Analysis::figures() const {
  return {{"ring_variance_0_5", spectrum.ringDecibels(ringsPerCycle / 2), "dB"},
          {"ring_variance_1_25", spectrum.ringDecibels(ringsPerCycle * 5 / 4), "dB"},
          {"fourfold_bias", spectrum.fourfoldBias(ringsPerCycle / 4, 2 * ringsPerCycle)},
          {"direction_spread", std::sqrt(relativeVariance(directions))},
          {"mean_frequency", meanFrequency()},
          {"deviation", deviation},
          {"lowest", extremes.low},
          {"highest", extremes.high},
          {"ns_per_sample", nanosecondsPerSample}};
}

bool foldsInSpectrum(const Fractal& fractal) {
  const double cycles = fractal.basis == Basis::Gabor ? fractal.stripes : 1;
  return cycles * std::pow(fractal.lacunarity, fractal.octaves - 1) > 3.5;
}

Analysis analyze(const Fractal& fractal) {
  Analysis analysis{.directions = std::vector<double>(directionBins),
                    .values = std::vector<double>(valueBins),
                    .extremes = {HUGE_VAL, -HUGE_VAL},
                    .nanosecondsPerSample = nanosecondsPerSample(fractal)};
  constexpr double share = 1.0 / Analysis::tileCount / Analysis::tileSide / Analysis::tileSide;
  double mean = 0;
  double meanSquare = 0;
  for (int index = 0; index < Analysis::tileCount; ++index) {
    Fractal own = fractal;
    own.seed = hashOf(fractal.seed, index);
    const std::vector<float> tile = sampleTile(own, Analysis::tileSide, Analysis::ringsPerCycle);
    analysis.spectrum.add(tile);
    addSlopeDirections(own, analysis.directions);
    for (const double value : tile) {
      mean += value * share;
      meanSquare += value * value * share;
      analysis.extremes = {std::min(analysis.extremes.low, value),
                           std::max(analysis.extremes.high, value)};
      analysis
          .values[std::clamp(static_cast<int>((value + 1) / 2 * valueBins), 0, valueBins - 1)] +=
          share;
    }
  }
  analysis.deviation = std::sqrt(std::max(meanSquare - mean * mean, 0.0));
  return analysis;
}

}  // namespace skerry
