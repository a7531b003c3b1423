// The bases that pick their points cleverly, against sums in doubles over every nearby point. The
// sums share with the kernels only the hash constants, the gradient sets and the Poisson tile.

#include <gtest/gtest.h>

#include <numbers>

#include "engine/core/hash.h"
#include "engine/geometry/lattice.h"
#include "engine/layers/bases/basis_tables.h"
#include "engine/layers/bases/lattice_frame.h"
#include "support/sampling.h"

namespace skerry {
namespace {

class BruteForce {
 public:
  explicit BruteForce(const Fractal& fractal)
      : fractal_(fractal),
        frame_(latticeFrame(traitsOf(fractal).lattice, fractal.orientation, false)) {
    Random random(fractal.seed);
    for (std::uint64_t& offset : offsets_) offset = random.bits();
  }

  double at(Vec2 metres) const {
    const int n = frame_.dimensions();
    const VecN world{metres.x, metres.y, fractal_.sliceMetres, fractal_.fourthSliceMetres};
    VecN place = VecN::filled(n, 0);
    for (int i = 0; i < n; ++i)
      place = place + frame_.axes[i] * (world[i] / fractal_.wavelengthMetres);
    place = skewed(place, frame_.skew);
    VecN home = place;
    for (int i = 0; i < n; ++i) {
      place[i] += static_cast<std::uint32_t>(offsets_[i]) * 0x1p-32;
      home[i] = std::floor(place[i]);
    }

    Sums sums;
    for (unsigned copy = 0; copy < frame_.nameScale; ++copy) {
      forEachWholePoint(n, -2, 2, [&](const VecN& steps) {
        const VecN point =
            home + steps + VecN::filled(n, static_cast<double>(copy) / frame_.nameScale);
        add(sums, point, ground(place - point));
      });
    }
    return sums.weights > 0 ? sums.terms / sums.weights : sums.terms;
  }

 private:
  struct Sums {
    double terms = 0;
    double weights = 0;
  };

  VecN ground(const VecN& lattice) const {
    return skewed(lattice, oppositeSkew(lattice.size(), frame_.skew));
  }

  std::uint32_t key(const VecN& point) const {
    constexpr std::array steps{0x9E3779B1U, 0x6C8E9CF5U, 0x2C1B3C6DU, 0xB55A4F09U};
    std::uint32_t all = 0;
    for (int i = 0; i < point.size(); ++i) {
      const auto origin = static_cast<std::uint32_t>(offsets_[i] >> 32) * frame_.nameScale;
      all ^= (origin + static_cast<std::uint32_t>(std::llround(point[i] * frame_.nameScale))) *
             steps[i];
    }
    return all;
  }
  static std::uint32_t quick(std::uint32_t key) { return key * 0x85EBCA6BU; }
  static std::uint32_t full(std::uint32_t key) {
    const std::uint32_t hash = (quick(key) ^ quick(key) >> 15) * 0xC2B2AE35U;
    return hash ^ hash >> 16;
  }
  static double centred(std::uint32_t hash) { return (hash >> 9) * 0x1p-22 - 1; }

  VecN gradient(std::uint32_t hash) const {
    const std::uint32_t pick = hash - (hash >> 2);
    const auto sign = [&](int bit) { return (pick >> bit & 1) != 0 ? -1 : 1; };
    if (frame_.dimensions() == 4) return inFour_[(hash >> 16) * 160 >> 16];
    if (frame_.dimensions() == 3) {
      const VecN& size = inThree_[pick >> 28];
      return {size[0] * sign(27), size[1] * sign(26), size[2] * sign(25)};
    }
    const double angle = (7.5 + 15 * (pick >> 29)) * std::numbers::pi / 180;
    return VecN{1, 1} * (std::cos(angle) * sign(28) / std::sqrt(2.0)) +
           VecN{1, -1} * (std::sin(angle) * sign(27) / std::sqrt(2.0));
  }

  static double falloff(const VecN& offset, double squaredRadius, int power) {
    return std::pow(std::max(squaredRadius - dot(offset, offset), 0.0), power);
  }
  static double betweenSides(std::initializer_list<double> shares) {
    double product = 1;
    for (const double share : shares) product *= std::max(1 - share * share, 0.0);
    return product * product;
  }

  double simplexValuePlane(const VecN& point, const VecN& offset) const {
    const bool valuesFirst = fractal_.variant == 0;
    double level =
        valuesFirst ? centred(full(key(point))) : dot(gradient(full(key(point))), offset);
    for (const VecN& step : {VecN{1, 0}, {0, 1}, {1, 1}, {-1, 0}, {0, -1}, {-1, -1}}) {
      const std::uint32_t hash = full(key(point + step));
      level += valuesFirst ? centred(hash) * dot(ground(step), offset) / 2
                           : -dot(gradient(hash), ground(step)) / 6;
    }
    return level / (valuesFirst ? 1.7 : 1.208212477);
  }

  void addGabor(Sums& sums, const VecN& point, VecN offset) const {
    const std::uint32_t hash = full(key(point));
    if (fractal_.variant == 0)
      offset = offset - VecN{0.25 + (hash & 1023) / 2048.0, 0.25 + (hash >> 10 & 1023) / 2048.0};
    const double bearing = 2 * std::numbers::pi * centred(hash * 0x6C8E9CF5U);
    const double turns = dot(offset, {std::cos(bearing), std::sin(bearing)}) * fractal_.stripes +
                         (hash >> 22) / 1024.0;
    const double weight = falloff(offset, fractal_.variant == 0 ? 1.5625 : 2.0 / 3, 2);
    sums.terms += weight * std::sin(2 * std::numbers::pi * turns);
    sums.weights += weight;
  }

  void addPoisson(Sums& sums, const VecN& cell, const VecN& offset) const {
    for (const Vec2 point : tile_) {
      const VecN inCell{point.x - std::floor(point.x), point.y - std::floor(point.y)};
      if ((std::llround(cell[0]) & 31) != static_cast<int>(point.x) ||
          (std::llround(cell[1]) & 31) != static_cast<int>(point.y))
        continue;
      const auto name = static_cast<std::uint32_t>(inCell[0] * 16384 * 65536 + inCell[1] * 16384);
      sums.terms += falloff(offset - inCell, 0.81, 4) *
                    dot(gradient(full(key(cell) ^ name * 0x2C1B3C6DU)), offset - inCell) / 0.216;
    }
  }

  void add(Sums& sums, const VecN& point, const VecN& d) const {
    const double plane = dot(gradient(quick(key(point))), d);
    const VecN uv = skewed(d, frame_.skew);
    switch (fractal_.basis) {
      case Basis::OpenSimplex2In3d:
        sums.terms += falloff(d, 0.5, 4) * plane / 0.009234355203;
        break;
      case Basis::OpenSimplex2SIn3d:
        sums.terms += falloff(d, 0.75, 4) * plane / 0.084266057284;
        break;
      case Basis::OpenSimplex2In4d:
        sums.terms += falloff(d, 0.5, 4) * plane / 0.009199159385;
        break;
      case Basis::OpenSimplex2SIn4d:
        sums.terms += falloff(d, 0.8, 4) * plane / 0.111274018856;
        break;
      case Basis::BccBump:
        sums.terms += betweenSides({2 * d[0], 2 * d[1], 2 * d[2]}) * plane / 0.154792002;
        break;
      case Basis::NeighbourFigure:
        sums.terms += betweenSides({uv[0], uv[1], uv[0] - uv[1]}) * plane / 0.270698803;
        break;
      case Basis::Poisson:
        addPoisson(sums, point, d);
        break;
      case Basis::Gabor:
        addGabor(sums, point, d);
        break;
      default:
        sums.terms += falloff(d, 2.0 / 3, 2) * simplexValuePlane(point, d);
        sums.weights += falloff(d, 2.0 / 3, 2);
    }
  }

  Fractal fractal_;
  LatticeFrame frame_;
  std::array<std::uint64_t, 4> offsets_{};
  std::vector<VecN> inThree_ = unsignedGradients3d(false);
  std::vector<VecN> inFour_ = gradients4d(false);
  std::vector<Vec2> tile_ = poissonPoints(32);
};

// `reference` is the basis whose sum it must equal.
void expectBruteForceSum(Fractal fractal, Basis reference, double tolerance) {
  fractal.wavelengthMetres = 64;
  fractal.seed = 11;
  fractal.sliceMetres = -4321.5;
  fractal.fourthSliceMetres = 987.25;
  Random random(2);
  std::vector<Vec2> places(1500);
  for (Vec2& place : places)
    place = Vec2{std::floor(random.uniform(-1e6, 1e6)), std::floor(random.uniform(-1e6, 1e6))} / 16;
  const std::vector<float> values = sharedCpu().sampleAt(Program(fractalField(fractal)), places);
  fractal.basis = reference;
  const BruteForce sum(fractal);
  double worst = 0;
  for (std::size_t i = 0; i < places.size(); ++i)
    worst = std::max(worst, std::abs(values[i] - sum.at(places[i])));
  EXPECT_LT(worst, tolerance) << "basis " << static_cast<int>(reference) << ", variant "
                              << fractal.variant;
}

}  // namespace

TEST(LatticeReference, The3dBasesMissNoPointInAnyOrientation) {
  using enum Orientation;
  for (const Orientation orientation : {DownDiagonal, AboutDiagonal, Unturned}) {
    for (const Basis basis : {Basis::OpenSimplex2In3d, Basis::OpenSimplex2SIn3d, Basis::BccBump}) {
      expectBruteForceSum({.basis = basis, .orientation = orientation}, basis, 1e-5);
    }
  }
}

TEST(LatticeReference, FiveVerticesOfTheSkewedCubeGiveTheWholeSum) {
  expectBruteForceSum({.basis = Basis::FiveVertex}, Basis::OpenSimplex2In3d, 1e-5);
}

TEST(LatticeReference, The4dWalkAndCandidateTableMissNoPoint) {
  // The kernels' gradients have 16 bits.
  for (const Basis basis : {Basis::OpenSimplex2In4d, Basis::OpenSimplex2SIn4d}) {
    expectBruteForceSum({.basis = basis}, basis, 5e-5);
  }
}

TEST(LatticeReference, TheBasesInThePlaneMatchTheirDefinitions) {
  for (const Basis basis : {Basis::NeighbourFigure, Basis::Poisson})
    expectBruteForceSum({.basis = basis}, basis, 1e-5);
  for (const unsigned variant : {0U, 1U}) {
    for (const Basis basis : {Basis::SimplexValue, Basis::Gabor}) {
      expectBruteForceSum({.basis = basis, .variant = variant}, basis, 1e-5);
    }
  }
}

TEST(LatticeReference, The3dTableHoldsEachOfThe48GradientsTwice) {
  std::vector<VecN> all;
  for (const VecN& size : unsignedGradients3d(false)) {
    forEachWholePoint(3, 0, 1, [&](const VecN& flips) {
      all.push_back({size[0] * (1 - 2 * flips[0]), size[1] * (1 - 2 * flips[1]),
                     size[2] * (1 - 2 * flips[2])});
    });
  }
  for (const VecN& gradient : figureGradients(3)) {
    const VecN wanted = transformed(turnAboutDiagonal(3), gradient);
    EXPECT_EQ(std::count_if(all.begin(), all.end(),
                            [&](const VecN& own) { return length(own - wanted) < 1e-9; }),
              2);
  }
}

}  // namespace skerry
