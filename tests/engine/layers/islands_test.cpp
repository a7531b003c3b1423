#include <gtest/gtest.h>

#include <set>

#include "engine/geometry/point_grid.h"
#include "engine/layers/islands/island_set.h"
#include "support/sampling.h"

namespace skerry {
namespace {

Plan islandPlan(std::string_view keys, std::uint32_t seed = 1) {
  return Plan(recipeOfLayers(fmt::format(R"({{"type": "islands", {}}})", keys), seed));
}

// The cells below sea level that a flood from the corner of the grid reaches.
std::vector<bool> floodFromCorner(const std::vector<float>& heights, int side) {
  std::vector<bool> reached(heights.size());
  std::vector<std::array<int, 2>> front{{0, 0}};
  while (!front.empty()) {
    const auto [i, j] = front.back();
    front.pop_back();
    if (i < 0 || j < 0 || i >= side || j >= side) continue;
    if (reached[j * side + i] || heights[j * side + i] >= 0) continue;
    reached[j * side + i] = true;
    front.insert(front.end(), {{i + 1, j}, {i - 1, j}, {i, j + 1}, {i, j - 1}});
  }
  return reached;
}

}  // namespace

TEST(Islands, TheElevationFormulaGivesItsReferenceValues) {
  const std::pair<double, double> references[] = {
      {0, 1}, {25, 1}, {50, 0.440903}, {100, 0.169020}, {200, 0.070681}, {400, 0.078159}};
  for (const auto& [distance, expected] : references) {
    EXPECT_NEAR(highPointElevation(distance, 2.5, 0.6, std::exp2(3.5)), expected, 1e-6);
  }
}

TEST(Islands, ASingleIslandHasItsSummitAndLiesAloneOnTheSeaFloor) {
  for (std::uint32_t seed = 1; seed <= 8; ++seed) {
    const Plan plan =
        islandPlan(R"("size": 4000, "height": 500, "sea_depth": 120, "cells": 2500)", seed);
    const Raster raster({}, 12000, 601, 601);
    const std::vector<float> heights = valuesOn(raster, plan.program("height"));
    int land = 0;
    for (int i = 0; i < std::ssize(heights); ++i) {
      land += heights[i] > 0 ? 1 : 0;
      if (length(Vec2{raster.x(i % 601), raster.y(i / 601)}) > 1990) {
        ASSERT_EQ(heights[i], -120);
      }
    }
    EXPECT_NEAR(land / (200.0 * 200.0), 0.28, 0.12) << seed;
    EXPECT_NEAR(*std::max_element(heights.begin(), heights.end()), 500, 12) << seed;
  }
}

TEST(Islands, TheSmoothSurfaceHasNoStepsOrCreases) {
  // Second differences shrink as the square of the step only where the slope is continuous.
  const Plan plan = islandPlan(R"("cells": 1000)");
  const auto largestBend = [&](int samples) {
    const std::vector<float> h =
        valuesOn(Raster({0, 333}, 9000, samples, 1), plan.program("island_base"));
    double largest = 0;
    for (int i = 1; i + 1 < samples; ++i)
      largest = std::max<double>(largest, std::abs(h[i - 1] - 2 * h[i] + h[i + 1]));
    return largest;
  };
  EXPECT_NEAR(largestBend(1001) / largestBend(4001), 16, 2.5);
}

TEST(Islands, PolygonsAreTheVoronoiCellsOfTheSites) {
  const Plan plan = islandPlan(R"("surface": "polygons", "size": 1000, "cells": 800)");
  std::vector<Vec2> sites =
      plan.overlay("Sites", {{-500, -500}, {500, 500}}, 0, sharedCpu()).points;
  const std::vector<float> siteHeights = valuesAt(sites, plan);
  EXPECT_GT(std::set(siteHeights.begin(), siteHeights.end()).size(), 300U);
  for (Vec2& site : sites) site = site + Vec2{500, 500};
  const PointGrid grid(sites, 1000);

  const Raster raster({}, 620, 300, 300);
  const std::vector<float> heights = valuesOn(raster, plan.program("height"));
  int strays = 0;
  for (int i = 0; i < std::ssize(heights); ++i) {
    strays +=
        heights[i] != siteHeights[grid.nearest({raster.x(i % 300) + 500, raster.y(i / 300) + 500})]
            ? 1
            : 0;
  }
  // A sample within a float's rounding of an edge may fall either way.
  EXPECT_LE(strays, 2);
}

TEST(Islands, LakesAreTheWaterThatTheOceanCannotReach) {
  int lakeSamples = 0;
  for (std::uint32_t seed = 1; seed <= 10; ++seed) {
    const Plan plan =
        islandPlan(R"("surface": "polygons", "cells": 900, "corner_smoothing": 1)", seed);
    const Raster raster({}, 8192, 600, 600);
    const std::vector<float> heights = valuesOn(raster, plan.program("height"));
    const std::vector<float> lakes = valuesOn(raster, plan.program("inland"));
    const std::vector<bool> ocean = floodFromCorner(heights, 600);
    int wrong = 0;
    for (std::size_t i = 0; i < heights.size(); ++i) {
      wrong += (lakes[i] == 1) != (heights[i] < 0 && !ocean[i]) ? 1 : 0;
      lakeSamples += lakes[i] == 1 ? 1 : 0;
    }
    // The tip of a cell may hold one sample that touches no other of its own.
    EXPECT_LE(wrong, 5) << seed;
  }
  EXPECT_GT(lakeSamples, 2000);
}

TEST(Islands, HighPointsOnTheOverlayLieOnHighGround) {
  const Plan plan = islandPlan(R"("smoothing": 0, "plains": 0)");
  const auto marks = [&](const char* kind) {
    return plan.overlay(kind, {{-5000, -5000}, {5000, 5000}}, 0, sharedCpu());
  };
  ASSERT_EQ(marks("High points").points.size(), 16U);
  EXPECT_GT(marks("Cells").lines.size(), 2 * marks("Sites").points.size());
  for (const float height : valuesAt(marks("High points").points, plan)) EXPECT_GT(height, 100);
}

TEST(IslandLayout, EndlessIslandsVaryNeverOverlapAndFavourNoPartOfTheLattice) {
  const IslandLayout layout{.endless = true, .sizeMetres = 1000, .seed = 3};
  const std::vector<Region> islands = layout.regions()->within({{5e8, -4e4}, {5e8 + 4e4, 0}}, 0);
  ASSERT_GT(islands.size(), 3000U);
  std::array<double, 4> phases{};
  std::array<int, 3> sizes{};
  for (const Region& island : islands) {
    ++phases[static_cast<int>(std::fmod(island.center.x, 1000) / 250)];
    ++sizes[static_cast<int>(-std::log2(island.scale))];
    for (const Region& other : islands) {
      ASSERT_TRUE(&other == &island ||
                  length(island.center - other.center) >= island.radius + other.radius);
    }
  }
  for (const double count : phases)
    EXPECT_NEAR(count / static_cast<double>(islands.size()), 0.25, 0.03);
  for (const int count : sizes) EXPECT_GT(count, 500);
}

TEST(IslandLayout, FindsTheIslandsUnderFarFlungSamplesWithoutSearchingBetween) {
  const IslandLayout layout{.endless = true, .sizeMetres = 100, .seed = 3};
  std::vector<Coordinate> axis;
  for (int i = -10; i <= 10; ++i) axis.push_back(toCoordinate(i * 9.87e7));
  std::size_t expected = 0;
  for (const Coordinate y : axis) {
    for (const Coordinate x : axis) {
      const Vec2 place{toMetres(x), toMetres(y)};
      for (const Region& island : layout.regions()->within({place, place}, 0)) {
        expected += length(place - island.center) <= island.radius ? 1 : 0;
      }
    }
  }
  EXPECT_GT(expected, 100U);
  EXPECT_EQ(layout.regions()->under(Samples::grid(axis, axis), 0).size(), expected);
}

TEST(Islands, AViewDrawsSmallIslandsCloselyWithoutTheirCells) {
  const Program program = islandPlan(R"("layout": "endless")").program("island_base");
  const Raster raster({}, 8192, 150, 150);
  const CpuBackend cpu;
  std::vector<float> view(std::size_t{150} * 150);
  float* const output = view.data();
  cpu.run(program, Samples::grid(raster.columns(0, 150), raster.rows(0, 150)), {&output, 1},
          raster.step());
  EXPECT_LT(cpu.bakes().statistics().bytes, 200000U);
  const std::vector<float> exact = valuesOn(raster, program);
  double error = 0;
  for (std::size_t i = 0; i < view.size(); ++i) error += std::abs(view[i] - exact[i]);
  EXPECT_LT(error / static_cast<double>(view.size()), 8);
}

}  // namespace skerry
