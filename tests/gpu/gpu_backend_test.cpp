// A machine without OpenGL 4.3 fails these tests: Mesa's software renderer is enough to pass them.

#include "gpu/gpu_backend.h"

#include <gtest/gtest.h>

#include <future>

#include "engine/core/error.h"
#include "export/export.h"
#include "support/registry_cases.h"
#include "support/scratch.h"

namespace skerry {

// One test, so that each kernel is compiled once.
TEST(GpuBackend, GivesTheBitsOfTheCpuForEveryLayerChoiceAndPreset) {
  const auto bakes = std::make_shared<BakeCache>();
  const GpuBackend gpu(bakes);
  const CpuBackend cpu(bakes);
  for (const RegistryCase& entry : registryCases()) {
    const Plan plan = entry.plan();
    const auto differing = [&](const Samples& samples, double detail) {
      return countDifferingBits(allChannels(plan, samples, gpu, detail),
                                allChannels(plan, samples, cpu, detail));
    };
    for (const Raster& raster : trialRasters()) {
      EXPECT_EQ(differing(RasterSamples(raster).grid(), 0), 0U)
          << entry << " at " << raster.center().x;
    }
    const RasterSamples first(trialRasters()[0]);
    EXPECT_EQ(differing(first.points(), 0), 0U) << entry << " as points";
    EXPECT_EQ(differing(first.grid(), 100), 0U) << entry << " as a view";
  }
}

TEST(GpuBackend, ServesLargeRequestsFromSeveralThreads) {
  const GpuBackend gpu;
  const Program program = Plan(*findPreset("landmass")).program("color");
  const Raster raster({5, 6}, 9000, 700, 530);
  const auto sample = [&] { return valuesOn(raster, program, gpu); };
  auto other = std::async(std::launch::async, sample);
  EXPECT_EQ(countDifferingBits(sample(), valuesOn(raster, program)), 0U);
  EXPECT_EQ(countDifferingBits(other.get(), valuesOn(raster, program)), 0U);
}

class GpuExports : public ScratchTest {};

TEST_F(GpuExports, TakeAFewLargeBlocks) {
  const GpuBackend gpu;
  const Recipe recipe = recipeOfLayers(R"({"type": "noise", "basis": "value", "octaves": 1})");
  const auto bytesOn = [&](const Backend& backend) {
    runExport({.recipe = recipe, .output = "a.png", .width = 2049, .height = 2049}, backend);
    return contentOf("a.png");
  };
  EXPECT_TRUE(bytesOn(gpu) == bytesOn(sharedCpu()));
  EXPECT_LE(gpu.dispatchCount(), 5 * Plan(recipe).program("height").steps().size());
}

TEST(GpuBackend, ATimedRunGivesTheSameValuesAndATime) {
  const GpuBackend gpu;
  const Program program = Plan(*findPreset("perlin")).program("height");
  const Raster raster({}, 9000, 600, 200);
  std::vector<float> values(std::size_t{600} * 200);
  float* const output = values.data();
  EXPECT_GT(millisecondsToRun(gpu, program, RasterSamples(raster).grid(), {&output, 1}), 0);
  EXPECT_EQ(values, valuesOn(raster, program));
}

TEST(GpuBackend, PassesOnTheReasonWhenThereIsNoContext) {
  const auto refuse = []() -> std::unique_ptr<GlContext> { throw Failure("no driver"); };
  EXPECT_THROW(GpuBackend(std::make_shared<BakeCache>(), refuse), Failure);
}

}  // namespace skerry
