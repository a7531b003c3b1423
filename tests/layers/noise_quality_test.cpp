#include <gtest/gtest.h>

#include <kissfft/kissfft.hh>
#include <numbers>
#include <numeric>

#include "core/hash.h"
#include "layers/fractal.h"
#include "support/sampling.h"

namespace skerry {
namespace {

constexpr int tileSide = 256;
constexpr double samplesPerUnit = 8;

using Complex = std::complex<double>;

// The variance over the square of the mean.
double relativeVariance(const std::vector<double>& values) {
  const auto count = static_cast<double>(values.size());
  const double mean = std::reduce(values.begin(), values.end()) / count;
  return std::inner_product(values.begin(), values.end(), values.begin(), 0.0) / count /
             (mean * mean) -
         1;
}

// Summed over 64 Hann-windowed tiles, each with its own seed.
std::vector<double> powerSpectrum(Basis basis) {
  const kissfft<double> fft(tileSide, false);
  const auto hann = [](int i) { return std::pow(std::sin(std::numbers::pi * i / tileSide), 2); };
  std::vector<double> power(std::size_t{tileSide} * tileSide);
  for (std::uint64_t seed = 0; seed < 64; ++seed) {
    const std::vector<float> tile = valuesOn(
        Raster({}, tileSide - 1, tileSide, tileSide),
        Program(fractalField({.basis = basis, .wavelengthMetres = samplesPerUnit, .seed = seed})));
    const double mean =
        std::reduce(tile.begin(), tile.end(), 0.0) / static_cast<double>(tile.size());
    std::vector<Complex> field(tile.size());
    std::vector<Complex> turned(tile.size());
    for (int i = 0; i < std::ssize(tile); ++i) {
      field[i] = (tile[i] - mean) * hann(i % tileSide) * hann(i / tileSide);
    }
    for (int axis = 0; axis < 2; ++axis) {
      for (std::size_t i = 0; i < tileSide; ++i) {
        fft.transform(&field[i], &turned[i * tileSide], 0, 1, tileSide);
      }
      field.swap(turned);
    }
    for (std::size_t i = 0; i < power.size(); ++i) power[i] += std::norm(field[i]);
  }
  return power;
}

struct Isotropy {
  // Of the ring at 1.25 cycles per unit. An isotropic field gives about −18.
  double ringDecibels = 0;
  double fourfoldBias = 0;
};

Isotropy isotropyOf(Basis basis) {
  const std::vector<double> power = powerSpectrum(basis);
  const auto signedBin = [](int bin) { return bin < tileSide / 2 ? bin : bin - tileSide; };
  std::vector<double> ring;
  Complex fourfold;
  double total = 0;
  for (int i = 0; i < std::ssize(power); ++i) {
    const Complex bin(signedBin(i % tileSide), signedBin(i / tileSide));
    const double cycles = std::round(std::abs(bin)) * samplesPerUnit / tileSide;
    if (cycles == 1.25) ring.push_back(power[i]);
    if (cycles < 0.25 || cycles > 2) continue;
    fourfold += std::polar(power[i], 4 * std::arg(bin));
    total += power[i];
  }
  return {10 * std::log10(relativeVariance(ring)), std::abs(fourfold) / total};
}

std::vector<Vec2> slopesAround(Vec2 center, const Fractal& fractal, int count) {
  constexpr double step = 1.0 / 64;
  Random random(1);
  std::vector<Vec2> places;
  for (int i = 0; i < count; ++i) {
    const Vec2 place =
        center + Vec2{std::floor(random.uniform(-1e5, 1e5)), std::floor(random.uniform(-1e5, 1e5))};
    places.insert(places.end(), {place, place + Vec2{step, 0}, place + Vec2{0, step}});
  }
  const std::vector<float> h = sharedCpu().sampleAt(Program(fractalField(fractal)), places);
  std::vector<Vec2> slopes;
  for (std::size_t i = 0; i < h.size(); i += 3)
    slopes.push_back(Vec2{h[i + 1] - h[i], h[i + 2] - h[i]} / step);
  return slopes;
}

// Standard deviation over mean of a 36-bin histogram of slope directions.
double directionSpread(Basis basis, unsigned variant = 0) {
  std::vector<double> bins(36);
  for (const Vec2 slope :
       slopesAround({}, {.basis = basis, .variant = variant, .wavelengthMetres = 61.7}, 400000)) {
    ++bins[static_cast<int>((std::atan2(slope.y, slope.x) / std::numbers::pi + 1) * 36) % 36];
  }
  return std::sqrt(relativeVariance(bins));
}

double correlationOf(std::span<const float> a, std::span<const float> b) {
  const auto product = [](auto x, auto y) {
    return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
  };
  return product(a, b) / std::sqrt(product(a, a) * product(b, b));
}

}  // namespace

TEST(NoiseQuality, TheOpenSimplex2PairMeetsTheIsotropyGates) {
  for (const Basis basis : {Basis::OpenSimplex2, Basis::OpenSimplex2S}) {
    const Isotropy isotropy = isotropyOf(basis);
    const double spread = directionSpread(basis);
    fmt::print("ring {:.1f} dB, fourfold {:.4f}, directions {:.3f}\n", isotropy.ringDecibels,
               isotropy.fourfoldBias, spread);
    EXPECT_LT(isotropy.ringDecibels, -15);
    EXPECT_LT(isotropy.fourfoldBias, 0.015);
    EXPECT_LT(spread, 0.10);
  }
}

TEST(NoiseQuality, PerlinFailsTheSameGatesAndItsFinerSetHelps) {
  const Isotropy isotropy = isotropyOf(Basis::Perlin);
  EXPECT_GT(isotropy.ringDecibels, -15);
  EXPECT_GT(isotropy.fourfoldBias, 0.015);
  EXPECT_NEAR(directionSpread(Basis::Perlin, 0), 0.162, 0.015);
  EXPECT_NEAR(directionSpread(Basis::Perlin, 1), 0.082, 0.015);
}

TEST(NoiseQuality, SlopesAreTheSameAtTheEdgeOfTheWorld) {
  const auto meanSlope = [](Vec2 center) {
    double sum = 0;
    for (const Vec2 slope : slopesAround(center, {.wavelengthMetres = 50, .octaves = 8}, 50000)) {
      sum += length(slope);
    }
    return sum / 50000;
  };
  EXPECT_NEAR(meanSlope({1e9 - 2e5, -1e9 + 2e5}) / meanSlope({}), 1, 0.015);
}

TEST(NoiseQuality, TheHashHasNoMirrorsEchoesOrLinksBetweenSeeds) {
  // One sample in each cell, so that each is a hash of its own.
  constexpr std::size_t side = 501;
  const auto cells = [](std::uint32_t seed) {
    const Recipe recipe = recipeOfLayers(
        R"({"type": "noise", "basis": "value", "wavelength": 1, "amplitude": 1})", seed);
    return valuesOn(Raster({}, 2 * (side - 1), side, side), Plan(recipe).program("height"));
  };
  const std::vector<float> field = cells(1);
  // Five standard errors.
  constexpr double chance = 5.0 / side;
  EXPECT_NEAR(correlationOf(field, cells(2)), 0, chance);
  EXPECT_NEAR(correlationOf(field, std::vector(field.rbegin(), field.rend())), 0, chance);
  for (std::size_t rows = 0; rows < 9; ++rows) {
    for (std::size_t columns = rows == 0 ? 1 : 0; columns < 9; ++columns) {
      const std::size_t lag = rows * side + columns;
      EXPECT_NEAR(
          correlationOf(std::span(field).subspan(lag), std::span(field).first(field.size() - lag)),
          0, chance)
          << columns << ", " << rows;
    }
  }
}

}  // namespace skerry
