#include <gtest/gtest.h>

#include <numbers>

#include "engine/core/curve.h"
#include "engine/core/error.h"
#include "engine/core/exact_math.h"
#include "engine/core/hash.h"
#include "engine/core/raster.h"

namespace skerry {

TEST(Coordinate, RoundsToTheNearestUnit) {
  EXPECT_EQ(toCoordinate(1), 65536);
  EXPECT_EQ(toCoordinate(-1.4 / 65536), -1);
  EXPECT_EQ(toCoordinate(-1.6 / 65536), -2);
  EXPECT_EQ(toCoordinate(1e9 - 1.0 / 65536), 65'536'000'000'000 - 1);
}

TEST(Coordinate, IsRefusedOutsideTheWorld) {
  EXPECT_EQ(checkedCoordinate(-1e9), -65'536'000'000'000);
  for (const double metres : {1e9 + 1, -2e9, double{NAN}, double{INFINITY}}) {
    EXPECT_THROW(checkedCoordinate(metres), InputError) << metres;
  }
}

TEST(Raster, HasSquareSamplesOnBothEdgesWithNorthFirst) {
  const Raster raster({100, -50}, 8, 5, 3);
  EXPECT_EQ(raster.step(), 2);
  EXPECT_EQ(raster.x(0), 96);
  EXPECT_EQ(raster.x(4), 104);
  EXPECT_EQ(raster.y(0), -48);
  EXPECT_EQ(raster.y(2), -52);
}

TEST(Raster, At513SamplesIsEveryEighthOf4097) {
  const Raster coarse({0.1, 77.7}, 1234.567, 513, 513);
  const Raster fine({0.1, 77.7}, 1234.567, 4097, 4097);
  for (int i = 0; i < 513; ++i) {
    EXPECT_EQ(coarse.columns(i, 1), fine.columns(8 * i, 1));
    EXPECT_EQ(coarse.rows(i, 1), fine.rows(8 * i, 1));
  }
}

TEST(Raster, RefusesWhatCannotBeSampled) {
  EXPECT_THROW(Raster({}, 10, 1, 1), InputError);
  EXPECT_THROW(Raster({}, 0, 5, 5), InputError);
  EXPECT_THROW(Raster({0, 1e9}, 10, 5, 5), InputError);
}

TEST(ExactMath, AgreesWithTheCLibrary) {
  Random random(1);
  for (int i = 0; i < 10000; ++i) {
    const double x = random.uniform(-20, 20);
    ASSERT_NEAR(exact::sinTurns(x), std::sin(2 * std::numbers::pi * x), 1e-12);
    ASSERT_NEAR(exact::exp2(x) / std::exp2(x), 1, 1e-12);
    ASSERT_NEAR(exact::pow(x * x, 0.3) / std::pow(x * x, 0.3), 1, 1e-12);
  }
  EXPECT_EQ(exact::pow(1, 0.27), 1);
  EXPECT_EQ(exact::pow(0, 0.5), 0);
}

TEST(Random, IsSplitMix64) {
  // The first output for seed 0, as published with the generator.
  EXPECT_EQ(Random(0).bits(), 0xE220A8397B1DCDAFU);
}

TEST(SmoothCurve, PassesThroughItsPointsAndNeverOvershoots) {
  const Curve points{{0, 0}, {1, 0}, {1.1, 10}, {5, 10.5}, {6, 3}};
  const auto segments = curveSegments(points, true);
  for (std::size_t i = 0; i + 1 < points.size(); ++i) {
    EXPECT_NEAR(evaluateCurve(segments, points[i].x), points[i].y, 1e-12);
    const auto [low, high] = std::minmax(points[i].y, points[i + 1].y);
    for (int k = 0; k <= 50; ++k) {
      const double y = evaluateCurve(segments, std::lerp(points[i].x, points[i + 1].x, k / 50.0));
      EXPECT_TRUE(y > low - 1e-12 && y < high + 1e-12) << i << ": " << y;
    }
  }
  const auto slope = [&](double x) {
    return (evaluateCurve(segments, x + 1e-7) - evaluateCurve(segments, x)) / 1e-7;
  };
  EXPECT_NEAR(slope(1.1 - 2e-7), slope(1.1), 1e-2);
}

}  // namespace skerry
