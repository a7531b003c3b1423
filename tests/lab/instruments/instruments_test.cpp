#include "lab/instruments/instruments.h"

#include <gtest/gtest.h>

#include <map>
#include <numbers>

#include "engine/recipe/assignment.h"

namespace skerry {
namespace {

std::map<std::string, double> readingsOf(std::initializer_list<const char*> assignments,
                                         int seeds = 1) {
  Settings settings(specimenParameters());
  for (const char* assignment : assignments) assignSetting(settings, assignment);
  std::map<std::string, double> readings;
  for (int seed = 0; seed < seeds; ++seed) {
    for (const Figure& figure : analyze(specimenFractal(settings, seed)).figures()) {
      readings[figure.name] += std::get<double>(figure.value) / seeds;
    }
  }
  return readings;
}

// Measured on another implementation, with another hash.
struct PublishedRow {
  double ringAtHalf;
  double ringAtOneAndAQuarter;
  double fourfoldBias;
  double directionSpread;
  double meanFrequency;
  double deviation;
};

void expectRow(std::initializer_list<const char*> assignments, const PublishedRow& row) {
  SCOPED_TRACE(*std::rbegin(assignments));
  const std::map<std::string, double> readings = readingsOf(assignments, 4);
  // An isotropic ring's figure is itself a variance of 50 or so numbers, and scatters by about 1
  // dB.
  EXPECT_NEAR(readings.at("ring_variance_0_5"), row.ringAtHalf, 2);
  EXPECT_NEAR(readings.at("ring_variance_1_25"), row.ringAtOneAndAQuarter,
              row.ringAtOneAndAQuarter < -15 ? 1.5 : 0.4);
  EXPECT_NEAR(readings.at("fourfold_bias"), row.fourfoldBias, 0.008);
  EXPECT_NEAR(readings.at("direction_spread"), row.directionSpread, 0.008);
  EXPECT_NEAR(readings.at("mean_frequency"), row.meanFrequency, 0.01);
  EXPECT_NEAR(readings.at("deviation"), row.deviation, 0.003);
}

}  // namespace

TEST(Instruments, ReproduceThePerlinRows) {
  // Skerry scales Perlin noise up to ±1.
  constexpr double deviation = 0.216 * std::numbers::sqrt2;
  expectRow({"basis=perlin", "gradients=diagonal"}, {-19.0, -5.3, 0.033, 0.280, 0.62, deviation});
  expectRow({"basis=perlin", "gradients=classic"}, {-18.4, -5.1, 0.036, 0.162, 0.62, deviation});
  expectRow({"basis=perlin", "gradients=fine"}, {-18.1, -5.2, 0.034, 0.082, 0.62, deviation});
}

TEST(Instruments, ReproduceTheOpenSimplex2Rows) {
  expectRow({"basis=opensimplex2"}, {-19.2, -18.7, 0.006, 0.062, 1.02, 0.542});
  expectRow({"basis=opensimplex2s"}, {-19.3, -18.5, 0.007, 0.081, 0.88, 0.418});
}

TEST(Instruments, PassTheRoundBasesAtTheIsotropyGates) {
  for (const char* basis : {"basis=opensimplex2", "basis=opensimplex2s", "basis=opensimplex2_3d",
                            "basis=opensimplex2s_3d", "basis=opensimplex2_4d",
                            "basis=opensimplex2s_4d", "basis=poisson", "basis=gabor"}) {
    const std::map<std::string, double> readings = readingsOf({basis});
    EXPECT_LT(readings.at("ring_variance_1_25"), -15) << basis;
    EXPECT_LT(readings.at("fourfold_bias"), 0.015) << basis;
    EXPECT_LT(readings.at("direction_spread"), 0.10) << basis;
  }
}

TEST(Spectra, PutAWaveAtItsFrequencyWithItsVariance) {
  std::vector<float> tile;
  for (int row = 0; row < 64; ++row) {
    for (int column = 0; column < 64; ++column) {
      tile.push_back(static_cast<float>(
          7 + 3 * std::cos(2 * std::numbers::pi * (12 * column - 5 * row) / 64)));
    }
  }
  PowerSpectrum plain(64, false);
  plain.add(tile);
  EXPECT_NEAR(plain.at(12, 5), 2.25, 1e-5);
  EXPECT_NEAR(plain.at(12, -5), 0, 1e-5);
  EXPECT_NEAR(plain.meanFrequency(), 13, 1e-4);
  EXPECT_NEAR(plain.fourfoldBias(1, 32), 1, 1e-5);

  PowerSpectrum windowed(64);
  windowed.add(tile);
  double total = 0;
  for (int k = 0; k < 64 * 64; ++k) total += windowed.at(k % 64 - 32, k / 64 - 32);
  EXPECT_NEAR(total, 4.5, 1e-4);
}

}  // namespace skerry
