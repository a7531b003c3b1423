#include <gmock/gmock.h>

#include "engine/core/error.h"
#include "engine/recipe/scatter_sampler.h"
#include "support/drawn_checks.h"

namespace skerry {
namespace {

std::string roadThrough(std::string_view points, std::string_view more = "") {
  return fmt::format(R"({{"type": "path", "points": {}{}}})", points, more);
}

double steepestGradeOf(const Plan& plan) {
  const std::vector<Vec2> places = placesAlong(plan);
  const std::vector<float> heights = valuesAt(places, plan);
  double steepest = 0;
  for (std::size_t i = 1; i < places.size(); ++i) {
    steepest = std::max(steepest,
                        std::abs(heights[i] - heights[i - 1]) / length(places[i] - places[i - 1]));
  }
  return steepest;
}

TEST(Roads, KeepToTheirGradeAndAreLevelAcross) {
  for (const std::uint32_t seed : {1, 2, 3}) {
    for (const double grade : {0.03, 0.12}) {
      const Plan plan =
          overHills(roadThrough("[[-900, -300], [-200, 350], [300, -200], [900, 500]]",
                                fmt::format(R"(, "max_grade": {})", grade)),
                    seed);
      EXPECT_LE(steepestGradeOf(plan), grade);
      EXPECT_GT(steepestGradeOf(plan), 0.9 * grade) << "the hills are steeper than that";
      const std::vector<float> middle = valuesAt(placesAlong(plan), plan);
      for (const double side : {-0.95, 0.95}) {
        EXPECT_THAT(valuesAt(placesAlong(plan, side), plan),
                    testing::Pointwise(testing::FloatNear(0.03F), middle));
      }
    }
  }
}

TEST(Roads, KeepToTheirGradeFarFromTheOrigin) {
  const Plan plan = overHills(
      roadThrough("[[999998000, -999999000], [999998600, -999998700], [999999500, -999999200]]"));
  EXPECT_LE(steepestGradeOf(plan), 0.12);
}

TEST(Roads, CutAndFillAndMeetTheGroundAtTheirEnds) {
  const Plan plan = overHills(roadThrough("[[-1500, 0], [1500, 100]]"));
  const std::vector<Vec2> places = placesAlong(plan);
  const std::vector<float> road = valuesAt(places, plan);
  const std::vector<float> ground = valuesAt(places, overHills(""));
  double deepest = 0;
  double highest = 0;
  for (std::size_t i = 0; i < road.size(); ++i) {
    deepest = std::max<double>(deepest, ground[i] - road[i]);
    highest = std::max<double>(highest, road[i] - ground[i]);
  }
  EXPECT_GT(deepest, 3);
  EXPECT_GT(highest, 3);
  for (const Vec2 place : {Vec2{-1500, 0}, {1500, 100}, {0, 400}})
    EXPECT_NEAR(valueAt(place, plan), valueAt(place, overHills("")), 0.01);
}

TEST(Roads, TakeTheWidthAndHeightOfAPoint) {
  const Plan plan = overPlain(
      50, roadThrough(R"([[-500, 0], [0, 0, {"width": 30, "elevation": 70}], [500, 0]])"));
  EXPECT_NEAR(valueAt({0, 0}, plan), 70, 0.01);
  EXPECT_NEAR(valueAt({0, 14}, plan), 70, 14 * 0.02) << "no more than a road's camber";
  EXPECT_EQ(valueAt({0, 14}, plan, "road"), 1);
  EXPECT_EQ(valueAt({-480, 2.9}, plan, "road"), 1);
  EXPECT_EQ(valueAt({-480, 5}, plan, "road"), 0);
  EXPECT_LE(steepestGradeOf(plan), 0.12);
}

TEST(Roads, KeepTheirGradeWherePointsAskForMore) {
  const Plan plan =
      overPlain(50, roadThrough(R"([[0, 0, {"elevation": 50}], [200, 0, {"elevation": 150}]])"));
  EXPECT_LE(steepestGradeOf(plan), 0.12);
  EXPECT_NEAR(valueAt({0, 0}, plan), 50, 0.01);
}

TEST(Roads, MeetThemselvesAndEarlierRoadsAtOneLevel) {
  const Plan loop =
      overHills(roadThrough("[[-600, 0], [300, 40], [500, 400], [100, 500], [0, -500]]"));
  EXPECT_LE(steepestGradeOf(loop), 0.12);

  const std::string first = roadThrough("[[-900, 0], [900, 0]]");
  const Plan both = overHills(first + "," + roadThrough("[[0, -900], [0, 900]]"));
  const std::vector<Vec2> along = placesAlong(overHills(first));
  EXPECT_EQ(valuesAt(along, both), valuesAt(along, overHills(first)));
  EXPECT_NEAR(valueAt({0, 5}, both), valueAt({0, 0}, both), 0.6);
}

TEST(Roads, LetRiversPass) {
  const std::string river =
      R"({"type": "path", "kind": "river", "points": [[0, 700], [50, 0], [0, -700]]})";
  const Plan alone = overHills(river);
  const Plan crossed = overHills(river + "," + roadThrough("[[-500, 20], [600, -30]]"));
  for (const double aside : {-0.9, 0.0, 0.9}) {
    const std::vector<Vec2> water = placesAlong(alone, aside);
    EXPECT_EQ(valuesAt(water, crossed), valuesAt(water, alone));
    EXPECT_THAT(valuesAt(water, crossed, "road"), testing::Each(0));
  }
  EXPECT_LT(highestWaterWall(crossed, {50, 0}, 150), 0.3);
  EXPECT_EQ(valueAt({-500, 20}, crossed, "road"), 1);
}

TEST(Roads, KeepTheirSurfaceOffTheBanksOfARiver) {
  const Plan plan = overPlain(60, R"({"type": "path", "id": "river", "kind": "river",
      "points": [[0, 700, {"elevation": 35}], [0, -700]]},)" +
                                      roadThrough("[[-300, 0], [300, 0]]"));
  const std::vector<Vec2> places = placesAlong(plan);
  const std::vector<float> heights = valuesAt(places, plan);
  const std::vector<float> road = valuesAt(places, plan, "road");
  for (std::size_t i = 1; i < places.size(); ++i) {
    if (road[i] == 0 || road[i - 1] == 0) continue;
    EXPECT_LE(std::abs(heights[i] - heights[i - 1]), 0.12 * length(places[i] - places[i - 1]));
  }
}

TEST(Roads, MeetAnEarlierRoadRatherThanTheGroundAtTheirEnds) {
  const Plan plan = overPlain(
      50, roadThrough(R"([[0, -300, {"elevation": 140}], [0, 0, {"elevation": 140}], [0, 300]])") +
              "," + roadThrough("[[-400, 0], [400, 0]]"));
  EXPECT_THAT(valuesAt({{-6, 0}, {0, 0}, {6, 0}}, plan), testing::Each(testing::FloatNear(140, 1)));
}

TEST(Roads, CrossTheSeaOnACauseway) {
  const Plan plan = overPlain(-6, roadThrough("[[0, 0], [400, 0]]"));
  EXPECT_NEAR(valueAt({200, 0}, plan), 1.5, 1e-3);
}

TEST(Clearings, KeepTreesOffRoadsSitesAndLakesWhereverScatterStands) {
  const std::string trees = R"({"type": "scatter", "habitat": "anywhere", "patchiness": 0})";
  const std::string square = "[[-100, -100], [100, -100], [100, 100], [-100, 100]]";
  const auto treesIn = [](const std::string& layers, const Box& box) {
    return ScatterSampler(overPlain(50, layers)).itemsIn(0, box, sharedCpu()).size();
  };
  const Box middle{{-90, -6}, {90, 6}};
  ASSERT_GT(treesIn(trees, middle), 10U);
  for (const std::string& drawn : {
           roadThrough("[[-200, 0], [200, 0]]"),
           fmt::format(R"({{"type": "area", "points": {}}})", square),
           fmt::format(R"({{"type": "area", "kind": "lake", "roughness": 0, "points": {}}})",
                       square),
           std::string(R"({"type": "shape", "kind": "flatten", "radius": 100, "elevation": 50})"),
       }) {
    EXPECT_EQ(treesIn(fmt::format("{},{}", drawn, trees), middle), 0U) << drawn;
    EXPECT_EQ(treesIn(fmt::format("{},{}", trees, drawn), middle), 0U) << drawn;
    EXPECT_GT(treesIn(fmt::format("{},{}", drawn, trees), {{-90, 600}, {90, 612}}), 10U) << drawn;
  }
  EXPECT_EQ(
      treesIn(roadThrough("[[-200, 0], [200, 0]]", R"(, "clears": false)") + "," + trees, middle),
      treesIn(trees, middle));
}

TEST(Paths, MakeSenseOfTooFewRepeatedAndDoubledBackPoints) {
  for (const char* kind : {"road", "river", "ridge", "valley"}) {
    const auto heightsWith = [&](const char* points) {
      const Plan plan = overHills(roadThrough(points, fmt::format(R"(, "kind": "{}")", kind)));
      return valuesOn(Raster({}, 900, 61, 61), plan.program("height"));
    };
    const std::vector<float> bare =
        valuesOn(Raster({}, 900, 61, 61), overHills("").program("height"));
    EXPECT_EQ(heightsWith("[]"), bare) << kind;
    for (const char* points : {"[[0, 0]]", "[[0, 0], [0, 0], [0, 0]]", "[[0, 0], [300, 0], [0, 0]]",
                               "[[0, 0], [0.00001, 0], [200, 50], [200, 50], [0, 300]]"}) {
      const std::vector<float> heights = heightsWith(points);
      for (std::size_t i = 0; i < bare.size(); ++i)
        ASSERT_NEAR(heights[i], bare[i], 460) << kind << points;
    }
  }
  EXPECT_THAT(layerWarnings(newRecipeOfLayers(roadThrough("[]"))),
              testing::ElementsAre(R"(layer 1 ("path") does nothing: it has no points)"));
}

TEST(Paths, NameAStrayPoint) {
  for (const char* kind : {"road", "river", "ridge", "valley"}) {
    EXPECT_THAT(
        [&] {
          overHills(roadThrough("[[0, 0], [9e8, 0]]", fmt::format(R"(, "kind": "{}")", kind)));
        },
        testing::ThrowsMessage<InputError>(testing::HasSubstr("run for 900000 km")));
  }
}

}  // namespace
}  // namespace skerry
