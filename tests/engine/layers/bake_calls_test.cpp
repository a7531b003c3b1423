// What one call may bake, hold and report.

#include <gmock/gmock.h>

#include "engine/core/error.h"
#include "engine/core/work.h"
#include "engine/graph/bake_plan.h"
#include "engine/graph/region_passes.h"
#include "engine/layers/islands/island_layout.h"
#include "engine/recipe/scatter_sampler.h"
#include "kernels/constant.h"
#include "support/counted_bakes.h"
#include "support/registry_cases.h"

namespace skerry {
namespace {

TEST(OneCall, MakesEachBakeOnceWhateverTheCacheHolds) {
  const Plan plan(
      smallIslands(R"(, {"type": "scatter", "spacing": 9}, {"type": "scatter", "spacing": 20})"));
  const Raster raster({}, 3000, 9, 40);
  RasterSamples samples(raster);
  std::reverse(samples.y.begin(), samples.y.begin() + 200);
  const Box box{{-1300, -1300}, {1300, 1300}};
  const std::pair<const char*, std::function<void(const CpuBackend&)>> calls[] = {
      {"grid", [&](const auto& cpu) { allChannels(plan, samples.grid(), cpu); }},
      {"points", [&](const auto& cpu) { allChannels(plan, samples.points(), cpu); }},
      {"view", [&](const auto& cpu) { allChannels(plan, samples.grid(), cpu, 20); }},
      {"prepare", [&](const auto& cpu) { plan.prepare(box, cpu); }},
      {"scatter",
       [&](const auto& cpu) { ScatterSampler(plan).forEach(box, cpu, [](auto, auto) {}); }},
  };
  for (const auto& [name, call] : calls) {
    const std::size_t needed = bakesMade(roomyCacheBytes, call);
    EXPECT_GT(needed, 10U) << name;
    EXPECT_EQ(bakesMade(1, call), needed) << name;
  }
}

// Bakes that hold nothing, and count how many of them there are at once.
class CountedPasses final : public RegionPasses {
 public:
  explicit CountedPasses(std::shared_ptr<const RegionLayout> regions)
      : RegionPasses(std::move(regions), 1, 0) {}

  mutable int alive = 0;
  mutable int mostAlive = 0;

 private:
  struct Counted : Bake {
    explicit Counted(int& count) : alive(&++count) {}
    ~Counted() override { --*alive; }
    std::size_t bytes() const override { return 100; }
    int* alive;
  };
  std::optional<int> gradeFor(const Region&, double) const override { return exact; }
  double ownSeconds(const Region&, int) const override { return 2; }
  BakeCache::Pointer bake(const Region&, int, const CpuBackend&) const override {
    mostAlive = std::max(mostAlive, alive + 1);
    return std::make_shared<Counted>(alive);
  }
  Pass passOf(const Region&, const BakeCache::Pointer&) const override {
    return {packArgs(kernels::constant::Args{1})};
  }
};

class CountedRegions : public testing::Test {
 protected:
  std::shared_ptr<CountedPasses> passes =
      std::make_shared<CountedPasses>(IslandLayout{.endless = true, .sizeMetres = 100}.regions());
  Program program{makeField(
      {.kernel = &kernels::constant::kernel, .inputs = {constantField(0)}, .passes = passes})};
  CpuBackend cpu{std::make_shared<BakeCache>(1)};
  Raster raster{{}, 1000, 60, 400};
};

TEST_F(CountedRegions, AreHeldABandAtATimeOnAGridAndAtPoints) {
  const RasterSamples samples(raster);
  for (const Samples& each : {samples.grid(), samples.points()}) {
    const std::size_t before = cpu.bakes().statistics().made;
    cpu.sample(program, each);
    const std::size_t made = cpu.bakes().statistics().made - before;
    EXPECT_GT(made, 1000U);
    EXPECT_LT(passes->mostAlive, made / 8);
  }
}

TEST_F(CountedRegions, CostAboutWhatWasExpected) {
  double reported = 0;
  const WorkScope scope({.onBaked = [&](double seconds) { reported += seconds; }});
  valuesOn(raster, program, cpu);
  EXPECT_EQ(reported, 2.0 * static_cast<double>(cpu.bakes().statistics().made));
  EXPECT_NEAR(expectedBakeSeconds(program, raster.span(), raster.step()) / reported, 1, 0.3);
}

TEST(ALongBake, ReportsItsProgressAndCanBeStoppedAllTheWayThrough) {
  const Plan plan(recipeOfLayers(R"({"type": "islands", "cells": 30000}, {"type": "rivers"})"));
  const auto sample = [&](const CpuBackend& cpu) {
    cpu.sampleAt(plan.program("height"), {{Vec2{}}});
  };
  std::vector<double> steps;
  int checkpoints = 0;
  {
    const WorkScope scope({.isCancelled = [&] { return ++checkpoints < 0; },
                           .onBaked = [&](double seconds) { steps.push_back(seconds); }});
    EXPECT_EQ(bakesMade(roomyCacheBytes, sample), 3U);
  }
  const double total = std::accumulate(steps.begin(), steps.end(), 0.0);
  EXPECT_NEAR(total, expectedBakeSeconds(plan.program("height"), {}, 1), 1e-9);
  EXPECT_LT(*std::max_element(steps.begin(), steps.end()), total / 5);
  EXPECT_GT(checkpoints, 200);

  // A third of the way through is well inside the first bake.
  int left = checkpoints / 3;
  const WorkScope scope({.isCancelled = [&] { return --left < 0; }});
  EXPECT_EQ(
      bakesMade(roomyCacheBytes, [&](const auto& cpu) { EXPECT_THROW(sample(cpu), Cancelled); }),
      0U);
}

TEST(AFarView, OfRoundedErosionBakesNoMoreThanOfBranching) {
  // At 60 m the first octave shows, and at 400 m it does not.
  for (const double detail : {60.0, 400.0}) {
    const RasterSamples samples(Raster({}, 63 * detail, 64, 64));
    const auto bakedSeconds = [&](const char* style) {
      const Plan plan(recipeOfLayers(fmt::format(
          R"({{"type": "islands", "layout": "endless", "size": 4000}}, {{"type": "gabor_erosion", "style": "{}"}})",
          style)));
      double total = 0;
      const WorkScope scope({.onBaked = [&](double seconds) { total += seconds; }});
      CpuBackend().sample(plan.program("height"), samples.grid(), detail);
      return total;
    };
    EXPECT_LT(bakedSeconds("rounded"), 3 * bakedSeconds("branching")) << detail;
  }
}

}  // namespace
}  // namespace skerry
