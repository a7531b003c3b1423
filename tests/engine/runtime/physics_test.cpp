#include <gmock/gmock.h>

#include "engine/core/hash.h"
#include "engine/runtime/game_world.h"

namespace skerry {
namespace {

using Xyz = std::array<double, 3>;

skerry_hit castIn(const GameWorld& world, Xyz origin, Xyz direction, double most = HUGE_VAL) {
  skerry_hit hit;
  EXPECT_EQ(skerry_cast_ray(world.get(), origin.data(), direction.data(), most, &hit), SKERRY_OK)
      << skerry_last_error();
  return hit;
}

Range boundsIn(const GameWorld& world, const Box& box) {
  Range bounds;
  EXPECT_EQ(skerry_height_bounds(world.get(), box.low.x, box.low.y, box.high.x, box.high.y,
                                 &bounds.low, &bounds.high),
            SKERRY_OK);
  return bounds;
}

// A plain at 10 m with a spike 2 m wide and 50 m tall.
Recipe plainWithSpike() {
  return newRecipeOfLayers(R"({"type": "constant", "value": 10}, {"type": "brush", "strokes": [
      {"mode": "raise", "radius": 1, "elevation": 50, "points": [[300.3, 0]]}]})");
}

TEST(Rays, MeetAPlainWhereGeometrySays) {
  const GameWorld world(plainWithSpike());
  const skerry_hit hit = castIn(world, {5, 50, 40}, {0, 8, -6});
  EXPECT_EQ(hit.found, 1);
  EXPECT_NEAR(hit.distance, 50, 1e-6);
  EXPECT_THAT(hit.position, testing::Pointwise(testing::DoubleNear(1e-6), Xyz{5, 90, 10}));
  EXPECT_THAT(hit.normal, testing::ElementsAre(0, 0, 1));
  EXPECT_EQ(castIn(world, {5, 50, 40}, {0, 8, -6}, 49.9).found, 0);
  EXPECT_NEAR(castIn(world, {9e8, 0, 1e6}, {0, 0, -1e-200}).distance, 1e6 - 10, 1e-6);
}

TEST(Rays, MissUpwardsAndPastTheWorldAndHitAtOnceFromUnderground) {
  const GameWorld world(plainWithSpike());
  EXPECT_EQ(castIn(world, {0, 0, 11}, {0, 0, 1}).found, 0);
  EXPECT_EQ(castIn(world, {0, 9, 11}, {1, 0, 0}).found, 0);
  EXPECT_EQ(castIn(world, {1e9 - 1, 0, 20}, {1, 0, -1}).found, 0);
  for (const Xyz direction : {Xyz{0, 0, 1}, {1, 0, 0}, {0, 0, -1}}) {
    const skerry_hit hit = castIn(world, {0, 0, -5000}, direction);
    EXPECT_EQ(hit.found, 1);
    EXPECT_EQ(hit.distance, 0);
  }
}

TEST(Rays, DoNotPassThroughAThinSpike) {
  const skerry_hit hit = castIn(GameWorld(plainWithSpike()), {0, 0, 30}, {1, 0, 0});
  EXPECT_NEAR(hit.distance, 299.8, 0.5);
}

TEST(Rays, StopAtTheFirstGroundOfRealTerrain) {
  const GameWorld world("island");
  Random random(1);
  int hits = 0;
  for (int i = 0; i < 60; ++i) {
    const Vec2 start{random.uniform(-2000, 2000), random.uniform(-2000, 2000)};
    const Xyz origin{start.x, start.y, world.valueAt(start) + 20};
    const skerry_hit hit =
        castIn(world, origin, {random.uniform(-1, 1), random.uniform(-1, 1), -0.1}, 900);
    if (hit.found == 0) continue;
    ++hits;
    EXPECT_NEAR(hit.position[2], world.valueAt({hit.position[0], hit.position[1]}), 2e-3);
    for (int step = 0; step < 200; ++step) {
      const auto along = [&](int axis) {
        return std::lerp(origin[axis], hit.position[axis], step / 200.0);
      };
      ASSERT_GT(along(2), world.valueAt({along(0), along(1)}) - 0.01) << i;
    }
  }
  EXPECT_GT(hits, 20);
}

TEST(Rays, NameWhatIsWrongWithACall) {
  const GameWorld world("perlin");
  const auto errorOf = [&](Xyz origin, Xyz direction, double most) {
    skerry_hit hit;
    EXPECT_EQ(skerry_cast_ray(world.get(), origin.data(), direction.data(), most, &hit),
              SKERRY_ERROR_ARGUMENT);
    return std::string(skerry_last_error());
  };
  EXPECT_THAT(errorOf({}, {}, 1), testing::HasSubstr("direction (0, 0, 0)"));
  EXPECT_THAT(errorOf({}, {1, std::nan(""), 0}, 1), testing::HasSubstr("direction"));
  EXPECT_THAT(errorOf({}, {HUGE_VAL, 0, 0}, 1), testing::HasSubstr("direction"));
  EXPECT_THAT(errorOf({}, {1, 0, 0}, -1), testing::HasSubstr("max_distance"));
  EXPECT_THAT(errorOf({2e9, 0, 0}, {1, 0, 0}, 1), testing::HasSubstr("world"));
}

TEST(HeightBounds, HoldEverySampleAndAreNotMuchWider) {
  const Recipe rough = newRecipeOfLayers(R"({"type": "noise", "wavelength": 0.7, "amplitude": 3})");
  for (const Recipe& recipe :
       {*findPreset("island"), *findPreset("canyons"), *findPreset("harbor"), rough}) {
    const GameWorld world(recipe);
    Random random(2);
    for (const double side : {0.0, 3.0, 3.0, 64.0, 64.0, 64.0, 700.0, 700.0}) {
      const Box box = squareAbout({random.uniform(-1200, 1200), random.uniform(-1200, 1200)}, side);
      const Range bounds = boundsIn(world, box);
      const auto [low, high] = std::ranges::minmax(
          world.chunk({"height"}, {box.low.x, box.high.y}, side / 600, side > 0 ? 601 : 1));
      EXPECT_LE(bounds.low, low) << side;
      EXPECT_GE(bounds.high, high) << side;
      EXPECT_LT(bounds.high - bounds.low, 2 * (high - low) + side / 50 + 0.01) << side;
    }
  }
}

TEST(HeightBounds, HoldPinnaclesThatAThresholdCutsFromNoise) {
  const GameWorld world(newRecipeOfLayers(R"(
      {"type": "noise", "basis": "cellular", "wavelength": 600, "amplitude": 1, "octaves": 1},
      {"type": "remap", "from_low": -1, "from_high": -0.99, "to_low": 30, "to_high": 0, "clamp": true})"));
  int withPinnacles = 0;
  for (int i = 0; i < 20; ++i) {
    const Box box = squareAbout({i * 1000.0, 0}, 800);
    const float highest =
        std::ranges::max(world.chunk({"height"}, {box.low.x, box.high.y}, 0.8, 1001));
    withPinnacles += highest > 10 ? 1 : 0;
    EXPECT_GE(boundsIn(world, box).high, highest) << i;
  }
  EXPECT_GT(withPinnacles, 10);
}

TEST(HeightBounds, HoldAThinSpikeInABoxOfAnySize) {
  const GameWorld world(plainWithSpike());
  for (const double side : {610.0, 3000.0, 2e9}) {
    const Range bounds = boundsIn(world, squareAbout({}, side));
    EXPECT_LE(bounds.low, 10);
    EXPECT_GE(bounds.high, world.valueAt({300.3, 0}));
  }
  EXPECT_LT(boundsIn(world, squareAbout({}, 500)).high, 15);
}

}  // namespace
}  // namespace skerry
