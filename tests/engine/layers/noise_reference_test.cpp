// Each basis against its definition: a brute-force sum in doubles over every nearby lattice point.
// It shares no code with the kernels, only the published hash constants and the source of offsets.

#include <gtest/gtest.h>

#include <numbers>

#include "engine/core/hash.h"
#include "engine/layers/fractal.h"
#include "support/sampling.h"

namespace skerry {
namespace {

class ReferenceLattice {
 public:
  explicit ReferenceLattice(Random& offsets) : offsetU_(offsets.bits()), offsetV_(offsets.bits()) {}

  // `place` is in wavelengths. The result lies in [−1, 1].
  double value(const Fractal& fractal, Vec2 place) const {
    const bool skewed =
        fractal.basis == Basis::OpenSimplex2 || fractal.basis == Basis::OpenSimplex2S;
    const double skew = skewed ? (place.x + place.y) * (std::sqrt(3.0) - 1) / 2 : 0;
    const Vec2 point{place.x + skew + fraction(offsetU_), place.y + skew + fraction(offsetV_)};
    double sum = 0;
    std::vector<std::pair<double, double>> features;
    for (int k = 0; k < 49; ++k) {
      const int row = k / 7;
      const Vec2 corner{std::floor(point.x) + k % 7 - 3, std::floor(point.y) + row - 3};
      if (fractal.basis == Basis::Cellular) {
        features.push_back(feature(corner, point - corner, fractal.jitter));
      } else {
        sum += term(fractal, quick(corner), point - corner);
      }
    }
    if (features.empty()) return sum;
    std::sort(features.begin(), features.end());
    const double first = features[0].first;
    const double second = features[1].first;
    const double measures[] = {first / 0.59 - 1, second / 0.6875 - 1, (second - first) / 0.6875 - 1,
                               features[0].second};
    return measures[fractal.variant];
  }

 private:
  static double fraction(std::uint64_t offset) {
    return static_cast<std::uint32_t>(offset) * 0x1p-32;
  }
  static double centred(std::uint32_t bits) { return bits * 0x1p-31 - 1; }
  static double fadedWeight(double distance) {
    const double t = std::max(0.0, 1 - std::abs(distance));
    return 6 * std::pow(t, 5) - 15 * std::pow(t, 4) + 10 * std::pow(t, 3);
  }

  std::uint32_t quick(Vec2 corner) const {
    const auto u = static_cast<std::uint32_t>(std::llround(corner.x) + (offsetU_ >> 32));
    const auto v = static_cast<std::uint32_t>(std::llround(corner.y) + (offsetV_ >> 32));
    return (u * 0x9E3779B1U ^ v * 0x6C8E9CF5U) * 0x85EBCA6BU;
  }

  // The distance to a cell's point, and its value.
  std::pair<double, double> feature(Vec2 corner, Vec2 offset, double jitter) const {
    std::uint32_t hash = quick(corner);
    hash = (hash ^ hash >> 15) * 0xC2B2AE35U;
    hash ^= hash >> 16;
    const Vec2 stray = Vec2{centred(hash & 0xFFFF0000U), centred(hash << 16)} * (jitter / 3);
    return {length(offset - Vec2{0.5, 0.5} - stray), centred(hash * 0x9E3779B1U)};
  }

  static Vec2 gradient(std::uint32_t hash, bool ofEight) {
    if (ofEight)
      return {std::cos((hash >> 29) * std::numbers::pi / 4),
              std::sin((hash >> 29) * std::numbers::pi / 4)};
    const std::uint32_t pick = (hash - (hash >> 2)) >> 27;
    const double angle = (7.5 + 15 * (pick >> 2)) * std::numbers::pi / 180;
    return {std::cos(angle) * ((pick & 2) != 0 ? -1 : 1),
            std::sin(angle) * ((pick & 1) != 0 ? -1 : 1)};
  }

  static double term(const Fractal& fractal, std::uint32_t hash, Vec2 offset) {
    const double weight = fadedWeight(offset.x) * fadedWeight(offset.y);
    if (fractal.basis == Basis::Value) return weight * centred(hash);
    if (fractal.basis == Basis::Perlin) {
      return weight * dot(gradient(hash, fractal.variant == 0), offset) * std::sqrt(2.0);
    }
    const double unskew = (offset.x + offset.y) * (3 - std::sqrt(3.0)) / 6;
    const Vec2 d = offset - Vec2{unskew, unskew};
    // The gradients are numbered from the diagonal.
    const Vec2 turned = Vec2{d.x + d.y, d.x - d.y} / std::sqrt(2.0);
    const bool smooth = fractal.basis == Basis::OpenSimplex2S;
    return std::pow(std::max(0.0, (smooth ? 2.0 / 3 : 0.5) - dot(d, d)), 4) *
           dot(gradient(hash, false), turned) / (smooth ? 0.054818664956 : 0.010016341214);
  }

  std::uint64_t offsetU_;
  std::uint64_t offsetV_;
};

double referenceFractal(const Fractal& fractal, Vec2 metres) {
  Random offsets(fractal.seed);
  double sum = 0;
  for (int octave = 0; octave < fractal.octaves; ++octave) {
    const double frequency = std::pow(fractal.lacunarity, octave) / fractal.wavelengthMetres;
    double signal = ReferenceLattice(offsets).value(fractal, metres * frequency);
    if (fractal.shape == FractalShape::Ridged) signal = 1 - 2 * std::abs(signal);
    if (fractal.shape == FractalShape::Billow) signal = 2 * std::abs(signal) - 1;
    sum += fractal.amplitude * std::pow(fractal.gain, octave) * signal;
  }
  return sum;
}

std::vector<Vec2> scatteredPlaces(int count, double reach) {
  Random random(5);
  const auto onGrid = [&] { return toMetres(toCoordinate(random.uniform(-reach, reach))); };
  std::vector<Vec2> places(count);
  for (Vec2& place : places) place = {onGrid(), onGrid()};
  return places;
}

void expectMatchesReference(const Fractal& fractal, int count, double reach, double tolerance) {
  const std::vector<Vec2> places = scatteredPlaces(count, reach);
  const std::vector<float> values = sharedCpu().sampleAt(Program(fractalField(fractal)), places);
  for (int i = 0; i < count; ++i) {
    ASSERT_NEAR(values[i], referenceFractal(fractal, places[i]), tolerance)
        << "basis " << static_cast<int>(fractal.basis) << ", variant " << fractal.variant;
    ASSERT_LE(std::abs(values[i]), fractalReach(fractal) * 1.00001);
  }
}

}  // namespace

TEST(NoiseReference, EveryBasisMatches) {
  const std::pair<Basis, unsigned> bases[] = {
      {Basis::Value, 0},         {Basis::Perlin, 0},   {Basis::Perlin, 1},
      {Basis::OpenSimplex2, 0},  {Basis::Cellular, 0}, {Basis::Cellular, 1},
      {Basis::OpenSimplex2S, 0}, {Basis::Cellular, 2}, {Basis::Cellular, 3}};
  for (const auto& [basis, variant] : bases) {
    expectMatchesReference(
        {.basis = basis, .variant = variant, .wavelengthMetres = 37.3, .seed = 9}, 20000, 1e4,
        5e-6);
  }
}

TEST(NoiseReference, StillMatchesAtTheEdgeOfTheWorld) {
  // A rate has 64 bits, which over 1e9 m is a drift of 4e-6 cells.
  for (const Basis basis : {Basis::Perlin, Basis::OpenSimplex2}) {
    expectMatchesReference({.basis = basis, .wavelengthMetres = 3.7}, 3000, 1e9, 1e-4);
  }
}

TEST(NoiseReference, FractalsMatch) {
  for (const FractalShape shape : {FractalShape::Fbm, FractalShape::Ridged, FractalShape::Billow}) {
    for (const double lacunarity : {2.0, 1.7}) {
      expectMatchesReference({.shape = shape,
                              .amplitude = lacunarity == 2 ? 3.0 : -3.0,
                              .octaves = 10,
                              .lacunarity = lacunarity,
                              .gain = 0.6},
                             500, 1e5, 3e-5);
    }
  }
}

TEST(NoiseReference, AWarpReadsTheNoiseAtTheMovedPosition) {
  const Fractal noise{.wavelengthMetres = 200, .octaves = 2};
  const Warp warp = fractalWarp({.amplitude = 500});
  const std::vector<Vec2> places = scatteredPlaces(1000, 1e6);
  const auto sample = [&](const Field& field) {
    return sharedCpu().sampleAt(Program(field), places);
  };
  const std::vector<float> east = sample(warp.east);
  const std::vector<float> north = sample(warp.north);
  const std::vector<float> warped = sample(fractalField(noise, warp));
  EXPECT_NE(east, north);
  for (std::size_t i = 0; i < places.size(); ++i) {
    ASSERT_NEAR(warped[i], referenceFractal(noise, places[i] + Vec2{east[i], north[i]}), 1e-5);
  }
}

}  // namespace skerry
