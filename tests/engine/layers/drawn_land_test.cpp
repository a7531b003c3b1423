#include <gmock/gmock.h>

#include "support/drawn_checks.h"

namespace skerry {
namespace {

std::string areaOf(
    std::string_view kind, std::string_view more = "",
    std::string_view points = "[[-300, -300], [300, -300], [300, 300], [-300, 300]]") {
  return fmt::format(R"({{"type": "area", "kind": "{}", "points": {}{}}})", kind, points, more);
}

std::vector<float> insideSquare(const Plan& plan, std::string_view channel = "height") {
  return valuesOn(Raster({}, 600, 41, 41), plan.program(channel));
}

// How far east of the origin, along a row, the ground crosses sea level.
double shoreAt(const Plan& plan, double y) {
  std::vector<Vec2> places;
  places.reserve(900);
  for (int x = 0; x < 900; ++x) places.push_back({static_cast<double>(x), y});
  const std::vector<float> heights = valuesAt(places, plan);
  const auto differs = [&](float height) { return (height > 0) != (heights[0] > 0); };
  return static_cast<double>(std::ranges::find_if(heights, differs) - heights.begin());
}

TEST(Areas, LevelAllThatIsDrawnAndLeaveTheRestAlone) {
  const Plan plan = overHills(areaOf("flatten", R"(, "elevation": 123.5, "falloff": 100)"));
  EXPECT_THAT(insideSquare(plan), testing::Each(123.5F));
  EXPECT_EQ(valueAt({700, 0}, plan), valueAt({700, 0}, overHills("")));
}

TEST(Areas, FindALevelAmongTheGroundOrJustAboveTheSea) {
  std::vector<float> ground = insideSquare(overHills(""));
  std::ranges::sort(ground);
  const std::vector<float> site = insideSquare(overHills(areaOf("flatten")));
  EXPECT_THAT(site, testing::Each(site[0]));
  EXPECT_GT(site[0], ground[ground.size() / 3]);
  EXPECT_LT(site[0], ground[ground.size() * 2 / 3]);

  const std::string bay = areaOf("sea", "", "[[250, -200], [900, -200], [900, 200], [250, 200]]");
  EXPECT_THAT(insideSquare(overHills(bay + "," + areaOf("flatten"))), testing::Each(4));
}

TEST(Areas, RaiseAndSelect) {
  EXPECT_THAT(insideSquare(overPlain(10, areaOf("raise", R"(, "elevation": 40, "roughness": 0)"))),
              testing::Each(testing::FloatNear(50, 0.1F)));
  const Plan masked = overPlain(10, areaOf("mask"));
  EXPECT_THAT(insideSquare(masked, "selection"), testing::Each(1));
  EXPECT_THAT(insideSquare(masked), testing::Each(10));
  EXPECT_EQ(valueAt({700, 0}, masked, "selection"), 0);
}

TEST(Areas, PutTheCoastOnTheCurveAndRoughenItOnRequest) {
  for (const auto& [kind, ground] : {std::pair{"land", -40.0}, {"sea", 60.0}}) {
    const auto coast = [&, kind = kind, ground = ground](double roughness) {
      return overPlain(ground, areaOf(kind, fmt::format(R"(, "roughness": {})", roughness)));
    };
    EXPECT_NEAR(shoreAt(coast(0), 300), 300, 3) << kind;
    // A Catmull-Rom curve through a square's corners bulges by an eighth of its side.
    EXPECT_NEAR(shoreAt(coast(0), 0), 375, 3) << kind;
    double strayed = 0;
    for (int y = -250; y <= 250; y += 50)
      strayed = std::max(strayed, std::abs(shoreAt(coast(1), y) - shoreAt(coast(0), y)));
    EXPECT_GT(strayed, 15) << kind;
    EXPECT_EQ(valueAt({2000, 0}, coast(1)), ground) << kind;
  }
}

TEST(Areas, MakeSenseOfOddOutlines) {
  const Plan eight =
      overPlain(0, areaOf("mask", "", "[[-400, -200], [400, 200], [400, -200], [-400, 200]]"));
  EXPECT_EQ(valuesAt({{-330, 0}, {330, 0}, {0, 250}}, eight, "selection"),
            (std::vector<float>{1, 1, 0}));

  const char* closed = "[[-300, -300], [300, -300], [300, 300], [-300, 300], [-300, -300]]";
  EXPECT_EQ(insideSquare(overPlain(-40, areaOf("land", "", closed))),
            insideSquare(overPlain(-40, areaOf("land"))));

  const Plan vast = overPlain(-40, areaOf("land", "", "[[-9e8, -9e8], [9e8, -9e8], [0, 9e8]]"));
  EXPECT_GT(valueAt({}, vast), 0);

  for (const char* points : {"[]", "[[0, 0]]", "[[0, 0], [9, 9]]", "[[0, 0], [9, 9], [30, 30]]"}) {
    EXPECT_EQ(insideSquare(overHills(areaOf("lake", "", points))), insideSquare(overHills("")));
    EXPECT_THAT(layerWarnings(newRecipeOfLayers(areaOf("lake", "", points))),
                testing::ElementsAre(testing::HasSubstr("three points that are not in a row")));
  }
}

constexpr std::string_view longRidge = R"({"type": "path", "kind": "ridge", "elevation": 500,
    "points": [[-2000, 0], [0, 0], [2000, 0]]})";

// Of rises and falls by at least `prominence`, along a line.
int countSummits(const std::vector<float>& heights, float prominence) {
  int summits = 0;
  bool isRising = true;
  float extreme = heights[0];
  for (const float height : heights) {
    if (isRising ? height > extreme : height < extreme) extreme = height;
    if (std::abs(height - extreme) < prominence) continue;
    summits += isRising ? 1 : 0;
    isRising = !isRising;
    extreme = height;
  }
  return summits;
}

TEST(Ridges, HaveSummitsSaddlesAndSpursOnceEroded) {
  const Plan plan = overPlain(20, std::string(longRidge) + R"(,
      {"type": "watersheds", "basin_size": 8192, "cell_size": 16})");
  constexpr std::size_t columns = 301;
  const std::vector<float> heights =
      valuesOn(Raster({}, 6000, columns, 41), plan.program("height"));
  std::vector<float> skyline(columns);
  for (std::size_t i = 0; i < heights.size(); ++i)
    skyline[i % columns] = std::max(skyline[i % columns], heights[i]);
  EXPECT_GE(countSummits(skyline, 40), 5);
  EXPECT_NEAR(std::ranges::max(skyline), 520, 70);
  EXPECT_GE(countSummits({heights.begin(), heights.begin() + columns}, 30), 5) << "spurs";
}

TEST(Ridges, TakeTheHeightOfAPointAndShapeAnIslandsBase) {
  const Plan plan = overPlain(0, R"({"type": "path", "kind": "ridge", "width": 1000,
      "points": [[-900, 0], [0, 0, {"elevation": 600}], [900, 0]]})");
  EXPECT_NEAR(valueAt({}, plan), 600, 30);
  EXPECT_EQ(valueAt({0, 620}, plan), 0);

  const std::string island = R"({"type": "islands", "cells": 300})";
  const Plan bare(newRecipeOfLayers(island));
  const Plan ridged(newRecipeOfLayers(island + "," + std::string(longRidge)));
  EXPECT_NEAR(valueAt({}, ridged, "island_base") - valueAt({}, bare, "island_base"), 500, 25);
}

TEST(Valleys, CutAPassWithoutFloodingTheirEnds) {
  const auto withValley = [](const char* more) {
    return overPlain(20, fmt::format(R"({}, {{"type": "path", "kind": "valley",
        "points": [[0, -1200], [0, 1200]]{}}})",
                                     longRidge, more));
  };
  const float summit = valueAt({}, overPlain(20, longRidge));
  EXPECT_LT(valueAt({}, withValley("")), summit / 2);
  EXPECT_NEAR(valueAt({}, withValley(R"(, "elevation": 150)")), summit - 150, 3);
  for (const char* more : {"", R"(, "elevation": 150)"})
    EXPECT_GT(valueAt({0, 1100}, withValley(more)), 0);
  EXPECT_NEAR(valueAt({}, overPlain(0, R"({"type": "path", "kind": "valley", "elevation": 80,
      "points": [[0, -1200], [0, 1200]]})")),
              -80, 1);
}

}  // namespace
}  // namespace skerry
