// How `watersheds` bakes: the same bits however it is asked, and no finer than a view needs.

#include <gtest/gtest.h>

#include <future>

#include "engine/recipe/presets.h"
#include "support/counted_bakes.h"
#include "support/registry_cases.h"

namespace skerry {
namespace {

// Two levels of windows under small basins.
Plan smallWatersheds() {
  return Plan(newRecipeOfLayers(R"(
      {"type": "noise", "wavelength": 2500, "amplitude": 200, "octaves": 4}, {"type": "constant", "value": 120},
      {"type": "watersheds", "basin_size": 4096, "cell_size": 2}, {"type": "gabor_erosion", "octaves": 2},
      {"type": "rivers"})"));
}

TEST(WatershedLevels, GiveTheSameBitsWithAnyCacheOrderAndThreads) {
  const Program program = smallWatersheds().program("height");
  const Raster raster({-9e8, 4e8}, 1300, 120, 120);
  std::vector<float> whole;
  const std::size_t needed = bakesMade(
      roomyCacheBytes, [&](const CpuBackend& cpu) { whole = valuesOn(raster, program, cpu); });
  const std::size_t cramped = bakesMade(1, [&](const CpuBackend& cpu) {
    EXPECT_EQ(countDifferingBits(valuesOn(raster, program, cpu), whole), 0U);
  });
  EXPECT_EQ(cramped, needed);

  const CpuBackend cpu(std::make_shared<BakeCache>(std::size_t{24} << 20));
  const auto differingFrom = [&](int firstRow) {
    const std::vector<float> rows =
        cpu.sample(program, Samples::grid(raster.columns(0, 120), raster.rows(firstRow, 30)));
    return countDifferingBits(rows,
                              std::span(whole).subspan(firstRow * std::size_t{120}, rows.size()));
  };
  auto other = std::async(std::launch::async, [&] { return differingFrom(60) + differingFrom(0); });
  EXPECT_EQ(differingFrom(90) + differingFrom(30), 0U);
  EXPECT_EQ(other.get(), 0U);
}

TEST(WatershedLevels, ViewsBakeLessAsPixelsGrowAndTheLandDoesNotJump) {
  const Program program = Plan(*findPreset("alps")).program("height");
  const RasterSamples samples(Raster({}, 8000, 100, 100));
  std::vector<float> finer;
  std::vector<std::size_t> bytes{SIZE_MAX};
  for (const double pixel : {16, 32, 64, 128, 256, 512}) {
    const CpuBackend cpu;
    const std::vector<float> heights = cpu.sample(program, samples.grid(), pixel);
    EXPECT_LT(cpu.bakes().statistics().bytes, bytes.back()) << pixel;
    bytes.push_back(cpu.bakes().statistics().bytes);

    double moved = 0;
    for (std::size_t i = 0; i < finer.size(); ++i) moved += std::abs(heights[i] - finer[i]);
    EXPECT_LT(moved / static_cast<double>(heights.size()), pixel / 2) << pixel;
    finer = heights;
  }
  EXPECT_LT(bytes.back(), bytes[1] / 10);
}

TEST(WatershedLevels, AViewOfTheWholeWorldBakesNextToNothing) {
  const RasterSamples samples(Raster({}, 1.9e9, 64, 64));
  const CpuBackend cpu;
  const std::vector<float> heights =
      cpu.sample(Plan(*findPreset("alps")).program("height"), samples.grid(), 3e7);
  EXPECT_GT(std::ranges::min(heights), 500);
  EXPECT_LT(cpu.bakes().statistics().made, 20U);
}

TEST(WatershedLevels, OverlaysTraceStreamsAndDividesInsideTheBox) {
  const Plan plan = smallWatersheds();
  const Box box = squareAbout({500, 500}, 5000);
  for (const char* kind : {"River network", "Basins"}) {
    const Overlay overlay = plan.overlay(kind, box, 8, sharedCpu());
    ASSERT_GT(overlay.lines.size(), 200U) << kind;
    for (const auto& [from, to] : overlay.lines)
      ASSERT_TRUE(overlaps(grown(box, 100), {from, from}));
  }
  // Streams carry water, and divides next to none.
  const auto meanFlow = [&](const char* kind) {
    std::vector<Vec2> places;
    for (const auto& [from, to] : plan.overlay(kind, box, 8, sharedCpu()).lines)
      places.push_back(from);
    double sum = 0;
    for (const float flow : sharedCpu().sampleAt(plan.program("flow"), places)) sum += flow;
    return sum / static_cast<double>(places.size());
  };
  EXPECT_GT(meanFlow("River network"), 5 * meanFlow("Basins"));
}

}  // namespace
}  // namespace skerry
