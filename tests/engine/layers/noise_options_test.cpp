// What holds for every basis, and what each option of the noise layer does.

#include <gtest/gtest.h>

#include "engine/core/error.h"
#include "engine/core/exact_math.h"
#include "engine/core/hash.h"
#include "engine/layers/bases/basis_tables.h"
#include "engine/layers/bases/basis_traits.h"
#include "kernels/any_square.h"
#include "support/sampling.h"

namespace skerry {
namespace {

constexpr double unitWavelength = 1024;

std::vector<Fractal> smoothBases() {
  std::vector<Fractal> all;
  for (int basis = 0; basis <= static_cast<int>(Basis::Gabor); ++basis) {
    if (static_cast<Basis>(basis) != Basis::Cellular)
      all.push_back({.basis = static_cast<Basis>(basis)});
  }
  all.insert(all.end(), {{.basis = Basis::SimplexValue, .variant = 1},
                         {.basis = Basis::Gabor, .variant = 1, .wave = 1},
                         {.basis = Basis::Gabor, .wave = 2},
                         {.basis = Basis::Perlin, .variant = 2, .fadeOrder = 1},
                         {.basis = Basis::Perlin, .variant = 1, .fadeOrder = 9},
                         {.basis = Basis::Value, .fadeOrder = 32},
                         {.basis = Basis::OpenSimplex2In3d, .complement = true},
                         {.basis = Basis::OpenSimplex2In4d, .complement = true}});
  for (Fractal& fractal : all) fractal.wavelengthMetres = unitWavelength;
  return all;
}

std::string describeBasis(const Fractal& fractal) {
  return fmt::format("basis {}, variant {}, wave {}, fade {}", static_cast<int>(fractal.basis),
                     fractal.variant, fractal.wave, fractal.fadeOrder);
}

std::vector<Vec2> scatteredPlaces(int count, Vec2 shift = {}) {
  Random random(9);
  std::vector<Vec2> places(count);
  for (Vec2& place : places)
    place =
        shift + Vec2{std::floor(random.uniform(-1e6, 1e6)), std::floor(random.uniform(-1e6, 1e6))};
  return places;
}

std::vector<float> scatteredValues(const Fractal& fractal, int count = 4000, Vec2 shift = {}) {
  return sharedCpu().sampleAt(Program(fractalField(fractal)), scatteredPlaces(count, shift));
}

// For each wavelength, by central differences.
std::vector<Vec2> scatteredSlopes(const Fractal& fractal, int count = 4000) {
  std::vector<Vec2> slopes(count);
  for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}}) {
    const std::vector<float> ahead = scatteredValues(fractal, count, way / 2);
    const std::vector<float> behind = scatteredValues(fractal, count, way / -2);
    for (int i = 0; i < count; ++i)
      slopes[i] = slopes[i] + way * ((ahead[i] - behind[i]) * fractal.wavelengthMetres);
  }
  return slopes;
}

double largestGap(const std::vector<float>& a, const std::vector<float>& b) {
  return std::inner_product(
      a.begin(), a.end(), b.begin(), 0.0F, [](float x, float y) { return std::max(x, y); },
      [](float x, float y) { return std::abs(x - y); });
}

// The share of the slopes' energy that lies along a bearing.
double energyAlong(const Fractal& fractal, double bearingDegrees) {
  double along = 0;
  double total = 0;
  for (const Vec2 slope : scatteredSlopes(fractal)) {
    along += std::pow(dot(slope, exact::direction(0.25 - bearingDegrees / 360)), 2);
    total += dot(slope, slope);
  }
  return along / total;
}

}  // namespace

TEST(EveryBasis, StaysWithinItsAmplitudeAndComesNearIt) {
  for (const Fractal& fractal : smoothBases()) {
    const std::vector<float> values = scatteredValues(fractal, 400000);
    const auto [lowest, highest] = std::minmax_element(values.begin(), values.end());
    EXPECT_LE(std::max(-*lowest, *highest), 1.0001) << describeBasis(fractal);
    EXPECT_GT(std::min(-*lowest, *highest), 0.75) << describeBasis(fractal);
  }
}

TEST(EveryBasis, IsContinuous) {
  // A term dropped at the edge of its range would show as a jump of 1e-3 or so.
  constexpr int count = 600000;
  std::vector<Vec2> line(count);
  for (int i = 0; i < count; ++i) line[i] = Vec2{0.25, 0.15625} * i;
  for (const Fractal& fractal : smoothBases()) {
    const std::vector<float> values = sharedCpu().sampleAt(Program(fractalField(fractal)), line);
    float sharpest = 0;
    for (int i = 2; i < count; ++i)
      sharpest = std::max(sharpest, std::abs(values[i] - 2 * values[i - 1] + values[i - 2]));
    EXPECT_LT(sharpest, 4e-5) << describeBasis(fractal);
  }
}

TEST(EveryBasis, HasAnAnalyticSlopeThatMatchesDifferences) {
  std::vector<Fractal> all = smoothBases();
  std::erase_if(all, [](const Fractal& fractal) { return fractal.basis == Basis::Gabor; });
  for (const unsigned measure : {0U, 1U, 2U})
    all.push_back({.basis = Basis::Cellular, .variant = measure});
  for (Fractal fractal : all) {
    for (const double periodMetres : {0.0, 5500.0, 4e5}) {
      fractal.period = toCoordinate(periodMetres);
      fractal.grain.reset();
      const std::vector<Vec2> slopes = scatteredSlopes(fractal);
      fractal.grain = Grain{-60};
      const std::vector<float> derived = scatteredValues(fractal);
      const double steepest = traitsOf(fractal).steepest;
      // A period changes the wavelength a little, and the derivative is measured by the new one.
      std::vector<float> differences(slopes.size());
      std::transform(slopes.begin(), slopes.end(), differences.begin(), [&](Vec2 slope) {
        return dot(slope, {0.5, std::sqrt(0.75)}) / steepest;
      });
      const double fitted =
          std::inner_product(derived.begin(), derived.end(), differences.begin(), 0.0) /
          std::inner_product(differences.begin(), differences.end(), differences.begin(), 0.0);
      EXPECT_NEAR(fitted, 1, periodMetres == 5500 ? 0.2 : 0.01) << describeBasis(fractal);
      int mismatches = 0;
      for (std::size_t i = 0; i < slopes.size(); ++i) {
        mismatches += std::abs(derived[i] - differences[i] * fitted) > 0.004 ? 1 : 0;
      }
      // A difference that straddles one of cellular noise's creases has no one slope.
      EXPECT_LE(mismatches, fractal.basis == Basis::Cellular ? 40 : 0)
          << describeBasis(fractal) << ", period " << periodMetres;
    }
  }
}

TEST(EveryBasis, DampsFineOctavesByTheSlopeOfCoarseOnes) {
  for (Fractal fractal : smoothBases()) {
    const std::vector<float> coarse = scatteredValues(fractal);
    const std::vector<Vec2> slopes = scatteredSlopes(fractal);
    fractal.octaves = 2;
    std::vector<float> expected = scatteredValues(fractal);
    fractal.damping = 4;
    for (std::size_t i = 0; i < expected.size(); ++i) {
      const Vec2 slope = slopes[i] * (fractal.damping / traitsOf(fractal).steepest);
      expected[i] =
          coarse[i] + (expected[i] - coarse[i]) / static_cast<float>(1 + dot(slope, slope));
    }
    EXPECT_LT(largestGap(scatteredValues(fractal), expected), 0.002) << describeBasis(fractal);
  }
}

TEST(NoiseOptions, TheGeneralKernelsGiveTheNoiseOfTheUprightOnes) {
  for (int basis = 0; basis <= static_cast<int>(Basis::Cellular); ++basis) {
    for (unsigned variant = 0; variant < (basis == 4 ? 3U : 2U); ++variant) {
      Fractal fractal{.basis = static_cast<Basis>(basis),
                      .variant = variant,
                      .shape = FractalShape::Ridged,
                      .wavelengthMetres = 300,
                      .octaves = 3};
      const std::vector<float> upright = scatteredValues(fractal);
      fractal.rotationDegrees = 360;
      EXPECT_LT(largestGap(scatteredValues(fractal), upright), 2e-5) << describeBasis(fractal);
    }
  }
}

TEST(NoiseOptions, RotationTurnsEachOctaveFurtherAnticlockwise) {
  for (const Basis basis : {Basis::Perlin, Basis::OpenSimplex2, Basis::OpenSimplex2SIn3d}) {
    const auto thirdOctave = [&](double degrees, const std::vector<Vec2>& places) {
      Fractal fractal{.basis = basis, .octaves = 3, .rotationDegrees = degrees};
      std::vector<float> values = sharedCpu().sampleAt(Program(fractalField(fractal)), places);
      fractal.octaves = 2;
      const std::vector<float> coarser =
          sharedCpu().sampleAt(Program(fractalField(fractal)), places);
      std::transform(values.begin(), values.end(), coarser.begin(), values.begin(), std::minus());
      return values;
    };
    const std::vector<Vec2> places = scatteredPlaces(500);
    std::vector<Vec2> turned = places;
    const Vec2 turn = exact::direction(50.0 / 360);
    for (Vec2& place : turned) place = turn * place.x + Vec2{-turn.y, turn.x} * place.y;
    EXPECT_LT(largestGap(thirdOctave(25, turned), thirdOctave(0, places)), 1e-5);
  }
}

TEST(NoiseOptions, TheFadeOfEachOrderIsItsIntegral) {
  for (int order = 0; order <= 32; ++order) {
    const Words ratios = fadeRatios(order);
    const Batch batch{.table = ratios.data()};
    constexpr int steps = 20000;
    std::vector<double> integral(steps + 1);
    for (int i = 0; i < steps; ++i) {
      const double x = (i + 0.5) / steps;
      integral[i + 1] = integral[i] + std::pow(4 * x * (1 - x), order);
    }
    for (int i = 0; i <= steps; i += 250) {
      const auto fade = kernels::any_square::fade({&batch, 0, 0}, {.fadeOrder = order},
                                                  static_cast<float>(i) / steps, 0);
      EXPECT_NEAR(fade.value, integral[i] / integral[steps], 1e-6) << "order " << order;
    }
  }
  EXPECT_GT(largestGap(scatteredValues({.basis = Basis::Value, .fadeOrder = 5}),
                       scatteredValues({.basis = Basis::Value})),
            0.1);
}

TEST(NoiseOptions, AGrainDrawsNoiseOutAlongItsBearing) {
  for (const auto& [basis, most] : {std::pair{Basis::OpenSimplex2, 0.3}, {Basis::Gabor, 0.06}}) {
    EXPECT_NEAR(energyAlong({.basis = basis}, 35), 0.5, 0.04);
    EXPECT_LT(energyAlong({.basis = basis, .grain = Grain{35}}, 35), most);
    EXPECT_LT(energyAlong({.basis = basis, .grain = Grain{35, constantField(70)}}, 105), most);
    EXPECT_LT(energyAlong({.basis = basis, .period = toCoordinate(2e4), .grain = Grain{35}}, 35),
              most);
  }
}

TEST(NoiseOptions, AGrainSurvivesBeingSqueezedIntoAPeriod) {
  for (const double period : {2000.0, 3400.0, 5000.0}) {
    const Fractal stripes{.basis = Basis::Gabor,
                          .variant = 1,
                          .period = toCoordinate(period),
                          .grain = Grain{45},
                          .stripes = 8};
    EXPECT_NEAR(energyAlong(stripes, 0), 0.5, 0.03) << period;
  }
  const std::vector<float> values =
      scatteredValues({.period = toCoordinate(250.1), .grain = Grain{}});
  EXPECT_LT(*std::max_element(values.begin(), values.end()), 1);
  EXPECT_THROW(
      valueOfLayers(
          R"({"type": "noise", "basis": "cellular", "cellular": "cell_value", "grain": "fixed"})"),
      InputError);
}

TEST(NoiseOptions, The4dComplementUsesEachGradientOnce) {
  const std::vector<VecN> own = gradients4d(false);
  EXPECT_TRUE(std::is_permutation(own.begin(), own.end(), gradients4d(true).begin()));
}

TEST(NoiseOptions, TheSplineIsNearTheSineAndTheNoiseWaveIsNot) {
  const std::vector<float> sine = scatteredValues({.basis = Basis::Gabor});
  // A parabola strays 0.056 from half a sine wave.
  EXPECT_NEAR(largestGap(scatteredValues({.basis = Basis::Gabor, .wave = 1}), sine), 0.054, 0.003);
  EXPECT_NEAR(correlationOf(scatteredValues({.basis = Basis::Gabor, .wave = 2}), sine), 0, 0.06);
}

TEST(NoiseOptions, TurningHidesTheCubesInEverySlice) {
  const auto worstAxisBias = [](Orientation orientation) {
    double worst = 0;
    for (int slice = 0; slice < 16; ++slice) {
      double sum = 0;
      for (const Vec2 slope : scatteredSlopes({.basis = Basis::BccBump,
                              .wavelengthMetres = unitWavelength,
                              .orientation = orientation,
                              .sliceMetres = slice * unitWavelength / 16}))
        sum += slope == Vec2{} ? 0 : std::cos(4 * std::atan2(slope.y, slope.x));
      worst = std::max(worst, std::abs(sum) / 4000);
    }
    return worst;
  };
  const double unturned = worstAxisBias(Orientation::Unturned);
  EXPECT_LT(worstAxisBias(Orientation::DownDiagonal), unturned / 2);
  EXPECT_LT(worstAxisBias(Orientation::AboutDiagonal), unturned / 2);
}

TEST(NoiseOptions, ComplementsCrossMoreSquarelyThanUnrelatedNoises) {
  // In three dimensions, of which a basis in the plane has no slope along the third.
  const auto directions = [](Fractal fractal) {
    const std::vector<Vec2> slopes = scatteredSlopes(fractal, 20000);
    const std::vector<float> below = scatteredValues(fractal, 20000);
    fractal.sliceMetres = 1;
    const std::vector<float> above = scatteredValues(fractal, 20000);
    std::vector<VecN> units(slopes.size());
    for (std::size_t i = 0; i < slopes.size(); ++i) {
      units[i] = unitOf(
          {slopes[i].x + 1e-9, slopes[i].y, (above[i] - below[i]) * fractal.wavelengthMetres});
    }
    return units;
  };
  const auto meanSine = [&](const Fractal& a, const Fractal& b) {
    const std::vector<VecN> first = directions(a);
    const std::vector<VecN> second = directions(b);
    double sum = 0;
    for (std::size_t i = 0; i < first.size(); ++i)
      sum += length(first[i] - second[i] * dot(first[i], second[i]));
    return sum / 20000;
  };
  for (const Basis basis : {Basis::OpenSimplex2, Basis::OpenSimplex2S, Basis::Perlin,
                            Basis::NeighbourFigure, Basis::Poisson, Basis::OpenSimplex2In3d,
                            Basis::OpenSimplex2SIn3d, Basis::OpenSimplex2SIn4d}) {
    const Fractal first{.basis = basis};
    const Fractal partner{.basis = basis, .complement = true};
    const double paired = meanSine(first, partner);
    const double unrelated = meanSine(first, {.basis = basis, .seed = 5});
    EXPECT_GT(paired, unrelated + 0.015) << describeBasis(first);
    EXPECT_NEAR(correlationOf(scatteredValues(first, 40000), scatteredValues(partner, 40000)), 0,
                0.025);
  }
}

TEST(NoiseOptions, ComplementaryGradientsAreWithinFiveDegreesOfPerpendicular) {
  for (const auto gradients : {unsignedGradients3d, gradients4d}) {
    const std::vector<VecN> own = gradients(false);
    const std::vector<VecN> partners = gradients(true);
    for (std::size_t i = 0; i < own.size(); ++i)
      EXPECT_LT(std::abs(dot(own[i], partners[i])), 0.087);
  }
}

TEST(NoiseOptions, AComplementIsAChannelLikeAnOutput) {
  const std::string pair = R"({"type": "noise", "complement": "other"})";
  EXPECT_NE(valueOfLayers(pair, "other"), valueOfLayers(pair));
  EXPECT_EQ(valueOfLayers(pair), valueOfLayers(R"({"type": "noise"})"));
  EXPECT_EQ(valueOfLayers(R"({"type": "noise", "complement": "other", "enabled": false})", "other"),
            0);
  for (const char* name : {"height", "slope", "biome", "Height"}) {
    EXPECT_THROW(valueOfLayers(fmt::format(R"({{"type": "noise", "complement": "{}"}})", name)),
                 InputError)
        << name;
  }
}

TEST(NoiseOptions, SlicesMorphSmoothlyIntoOtherNoise) {
  for (const auto slice : {&Fractal::sliceMetres, &Fractal::fourthSliceMetres}) {
    for (const double period : {0.0, 9000.0}) {
      Fractal fractal{.basis = Basis::OpenSimplex2SIn4d, .period = toCoordinate(period)};
      const auto at = [&](double metres) {
        fractal.*slice = metres;
        return scatteredValues(fractal);
      };
      for (int step = 0; step < 150; ++step)
        EXPECT_LT(largestGap(at(9e8 + 20 * step), at(9e8 + 20 * step + 20)), 0.1);
      EXPECT_LT(correlationOf(at(0), at(5000)), 0.3);
    }
  }
}

}  // namespace skerry
