#include "engine/graph/schedule.h"

#include <gtest/gtest.h>

#include "engine/recipe/presets.h"
#include "engine/recipe/terrain.h"
#include "support/sampling.h"

namespace skerry {
namespace {

const std::vector<std::string> chunkChannels{"height", "normal_x", "normal_y",   "normal_z",
                                             "color",  "biome",    "water_level"};

// How often a 65² chunk of `island` works out its erosion.
std::ptrdiff_t erosionRuns(double stepMetres, int side = 65) {
  const Program program = Plan(*findPreset("island")).program(chunkChannels);
  const auto x = spacedCoordinates(100, stepMetres, side);
  const auto y = spacedCoordinates(100, -stepMetres, side);
  return std::ranges::count(program.scheduleFor(Samples::grid(x, y)).schedule.steps,
                            std::string_view("gabor_branching"),
                            [](const Step& step) { return step.node->kernel->name; });
}

// The height is wanted at each sample, 1 m to each of four sides, and 2 m east and north.
TEST(Schedule, RunsTapsThatFallOnEachOthersSamplesOnce) {
  EXPECT_EQ(erosionRuns(1), 1);
  EXPECT_EQ(erosionRuns(0.25), 1);
  EXPECT_EQ(erosionRuns(2), 3);
  EXPECT_EQ(erosionRuns(8), 7);
  EXPECT_EQ(erosionRuns(1.0 / 3), 7);
}

TEST(Schedule, DoesNotShareWhereTheOverhangWouldCostMore) {
  EXPECT_EQ(erosionRuns(0.125, 2), 7);
}

TEST(Schedule, SharedTapsGiveTheBitsOfSeparateOnesInAnyDirectionAndBlock) {
  const Program program = Plan(*findPreset("island")).program(chunkChannels);
  for (const Vec2 step : {Vec2{1, -1}, {-1, 1}, {2, -0.5}, {0.25, 0.25}}) {
    for (const auto& [width, height] : {std::pair{16, 30}, {141, 131}}) {
      const auto columns = spacedCoordinates(700, step.x, width);
      const auto rows = spacedCoordinates(-900, step.y, height);
      std::vector<Coordinate> x;
      std::vector<Coordinate> y;
      for (const Coordinate row : rows) {
        x.insert(x.end(), columns.begin(), columns.end());
        y.resize(x.size(), row);
      }
      const Samples grid = Samples::grid(columns, rows);
      ASSERT_NE(program.scheduleFor(grid).schedule.overhang, Overhang{});
      EXPECT_TRUE(samplePlanes(sharedCpu(), program, grid, 0) ==
                  samplePlanes(sharedCpu(), program, Samples::points(x, y), 0))
          << step.x << ", " << step.y << ", " << width;
    }
  }
}

TEST(Schedule, AnOutputMayBeAConstantATapOrARepeat) {
  const Field noise = Plan(recipeOfLayers(R"({"type": "noise", "wavelength": 9})")).field("height");
  const Program program(
      std::array{constantField(7), tap(noise, {toCoordinate(2), 0}), noise, noise});
  for (const double step : {1.0, 3.0}) {
    const auto x = spacedCoordinates(0, step, 32);
    const auto planes = samplePlanes(sharedCpu(), program, Samples::grid(x, x), 0);
    EXPECT_EQ(planes[0], std::vector<float>(planes[0].size(), 7));
    EXPECT_EQ(planes[1],
              sharedCpu().sample(Program(noise), Samples::grid(spacedCoordinates(2, step, 32), x)));
    EXPECT_EQ(planes[2], sharedCpu().sample(Program(noise), Samples::grid(x, x)));
    EXPECT_EQ(planes[3], planes[2]);
  }
}

}  // namespace
}  // namespace skerry
