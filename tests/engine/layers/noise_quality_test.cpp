#include <gtest/gtest.h>

#include <numeric>

#include "engine/core/hash.h"
#include "engine/layers/fractal.h"
#include "support/sampling.h"

namespace skerry {
namespace {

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

}  // namespace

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
