#include <gmock/gmock.h>

#include "support/drawn_checks.h"

namespace skerry {
namespace {

std::string riverThrough(std::string_view points, std::string_view more = "") {
  return fmt::format(R"({{"type": "path", "kind": "river", "points": {}{}}})", points, more);
}

std::string lakeAround(std::string_view more = "") {
  return fmt::format(R"({{"type": "area", "kind": "lake"{},
      "points": [[-200, -120], [30, -190], [220, -40], [120, 170], [-150, 140]]}})",
                     more);
}

void expectWetAndFalling(const Plan& plan) {
  const std::vector<Vec2> places = placesAlong(plan);
  const std::vector<float> water = valuesAt(places, plan, "water_level");
  const std::vector<float> bed = valuesAt(places, plan);
  for (std::size_t i = 0; i < places.size(); ++i) {
    ASSERT_GT(water[i], bed[i]) << i;
    ASSERT_LE(water[i], water[i > 0 ? i - 1 : 0] + 2e-3) << i;
  }
}

TEST(DrawnRivers, OnlyFallAndHoldTheirWaterWhicheverWayTheyAreDrawn) {
  for (const std::uint32_t seed : {1, 2, 3}) {
    for (const char* points :
         {"[[-500, -300], [-100, 200], [500, 0]]", "[[500, 0], [-100, 200], [-500, -300]]"}) {
      SCOPED_TRACE(fmt::format("{} {}", seed, points));
      const Plan plan = overHills(riverThrough(points, R"(, "roughness": 0.85)"), seed);
      expectWetAndFalling(plan);
      EXPECT_THAT(valuesAt(placesAlong(plan), plan, "river"), testing::Each(1));
      for (const Vec2 place : {Vec2{-500, -300}, {-100, 200}, {500, 0}}) {
        EXPECT_GT(valueAt(place, plan, "water_level"), valueAt(place, plan));
        // The surface itself may fall by 0.6 in 1.
        EXPECT_LT(highestWaterWall(plan, place, 120), 0.3);
      }
    }
  }
}

TEST(DrawnRivers, AreHeldByBanksAboveThePlain) {
  const Plan plan =
      overPlain(20, riverThrough(R"([[0, 0], [400, 0, {"elevation": 26}], [800, 0]])"));
  EXPECT_NEAR(valueAt({200, 0}, plan, "water_level"), 26, 1e-3);
  EXPECT_LT(highestWaterWall(plan, {200, 0}, 120), 0.01);
  expectWetAndFalling(plan);
}

TEST(DrawnRivers, RunOnToWaterThatIsNearAndMeetItAtItsLevel) {
  const Plan plan = overPlain(
      30, lakeAround(R"(, "elevation": 24)") + "," + riverThrough("[[1200, 0], [500, 0]]"));
  expectWetAndFalling(plan);
  const Station mouth = stationsOf(plan).back();
  EXPECT_LT(mouth.place.x, 300);
  EXPECT_EQ(mouth.level, 24);
  EXPECT_LT(highestWaterWall(plan, mouth.place, 120), 0.2);
  EXPECT_EQ(valueAt({}, plan, "water_level"), 24);
}

TEST(DrawnRivers, JoinNaturalOnes) {
  const std::string land = R"({"type": "watersheds", "basin_size": 4096, "cell_size": 16},
                              {"type": "rivers"})";
  const Plan natural = overHills(land);
  for (const char* points : {"[[-900, 700], [-500, 400]]", "[[200, 0], [400, -250]]"}) {
    const Plan plan = overHills(land + "," + riverThrough(points));
    const Station mouth = stationsOf(plan).back();
    EXPECT_GT(valueAt(mouth.place, natural, "water_level"), valueAt(mouth.place, natural));
    EXPECT_LE(mouth.level, valueAt(mouth.place, natural, "water_level") + 1e-3);
    EXPECT_LT(highestWaterWall(plan, mouth.place, 120), 0.5);
  }
}

TEST(DrawnRivers, EndInAPondWhereThereIsNoWater) {
  const Plan plan = overPlain(30, riverThrough("[[0, 0], [500, 0]]"));
  EXPECT_GT(valueAt({500, 17}, plan, "water_level"), valueAt({500, 17}, plan));
  EXPECT_LT(valueAt({250, 17}, plan, "water_level"), valueAt({250, 17}, plan));
}

TEST(DrawnRivers, NeitherDrainALakeNorTurnBackToOne) {
  const std::string lake = lakeAround(R"(, "elevation": 45)");
  const Plan arriving = overPlain(30, lake + "," + riverThrough("[[900, 0], [0, 0]]"));
  EXPECT_THAT(valuesAt({{100, 0}, {100, 30}, {400, 0}}, arriving, "water_level"),
              testing::Each(45));
  EXPECT_EQ(stationsOf(overPlain(60, lake + "," + riverThrough("[[0, 0], [500, 0]]"))).back().place,
            (Vec2{500, 0}));
}

TEST(DrawnRivers, CrossThemselvesAtOneLevel) {
  const Plan plan = overPlain(90, riverThrough(R"([[600, 0], [0, 0], [0, 200],
      [200, 200, {"elevation": 70}], [200, -300]])",
                                               R"(, "roughness": 0)"));
  expectWetAndFalling(plan);
}

TEST(DrawnWater, IsColouredWhereverItStandsInTheList) {
  const std::string biomes = R"({"type": "climate"}, {"type": "biomes"})";
  EXPECT_EQ(valueAt({}, overHills(biomes + "," + lakeAround()), "color"),
            valueAt({}, overHills(lakeAround() + "," + biomes), "color"));
  EXPECT_THAT(layerWarnings(newRecipeOfLayers(lakeAround() + R"(, {"type": "watersheds"})")),
              testing::ElementsAre(testing::HasSubstr(R"(may be broken up by "watersheds")")));
}

TEST(DrawnLakes, KeepASlopingDamWhenTheGroundAroundIsLowered) {
  const Plan plan = overPlain(100, lakeAround() + R"(, {"type": "brush", "strokes": [
      {"mode": "lower", "radius": 500, "elevation": 50, "points": [[300, 0]]}]})");
  const std::vector<float> row = valuesOn(Raster({300, 0}, 600, 1201, 2), plan.program("height"));
  for (int i = 1; i < 1201; ++i) ASSERT_LT(std::abs(row[i] - row[i - 1]), 0.6) << i;
  EXPECT_LT(valueAt({400, 0}, plan), 60);
  EXPECT_LE(highestWaterWall(plan, {200, 0}, 300), 0);
}

TEST(DrawnLakes, MergeWhereTheyOverlap) {
  const Plan plan =
      overPlain(100, lakeAround() + R"(, {"type": "area", "id": "more", "kind": "lake",
      "points": [[100, -100], [500, -100], [500, 100], [100, 100]]})");
  for (int x = -100; x < 400; x += 5)
    ASSERT_LT(valueAt({1.0 * x, 0}, plan), valueAt({}, plan, "water_level")) << x;
}

TEST(DrawnLakes, AreLevelAndHoldTheirWaterOnAnySlope) {
  for (const std::uint32_t seed : {1, 2, 3}) {
    for (const char* more : {"", R"(, "elevation": 380)", R"(, "elevation": 200, "falloff": 1)"}) {
      SCOPED_TRACE(fmt::format("{}{}", seed, more));
      const Plan plan = overHills(lakeAround(more), seed);
      const Raster raster({}, 900, 200, 200);
      const std::vector<float> height = valuesOn(raster, plan.program("height"));
      const std::vector<float> water = valuesOn(raster, plan.program("water_level"));
      std::set<float> levels;
      double squareMetres = 0;
      for (std::size_t i = 0; i < water.size(); ++i) {
        if (water[i] <= height[i]) continue;
        levels.insert(water[i]);
        squareMetres += 4.5 * 4.5;
      }
      EXPECT_EQ(levels.size(), 1U);
      EXPECT_NEAR(squareMetres, 116000, 25000);
      EXPECT_LE(highestWaterWall(plan, {}, 900), 0);
    }
  }
  EXPECT_EQ(valueAt({}, overHills(lakeAround(R"(, "elevation": 380)")), "water_level"), 380);
}

TEST(DrawnLakes, LetAnEarlierRiverInAndOut) {
  const std::string river = riverThrough(
      R"([[-900, 0, {"elevation": 59}], [0, 0, {"elevation": 55}], [900, 0, {"elevation": 50}]])");
  const Plan plan = overPlain(60, river + "," + lakeAround(R"(, "elevation": 56)"));
  expectWetAndFalling(plan);
  EXPECT_EQ(valueAt({}, plan, "water_level"), 56);
  EXPECT_EQ(valueAt({}, plan, "river"), 0);
  for (const double x : {-250, 250}) EXPECT_LT(highestWaterWall(plan, {x, 0}, 200), 0.3);
}

}  // namespace
}  // namespace skerry
