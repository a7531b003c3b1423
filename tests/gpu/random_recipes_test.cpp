// What must hold for any recipe. To try other recipes, run this with --gtest_shuffle and
// --gtest_repeat: they follow the seed that it prints.

#include <gtest/gtest.h>

#include <algorithm>

#include "gpu/gpu_backend.h"
#include "support/random_recipes.h"

namespace skerry {
namespace {

template <typename Check>
void forRandomRecipes(std::uint64_t stream, int count, Check check) {
  const int seed = GTEST_FLAG_GET(shuffle) ? testing::UnitTest::GetInstance()->random_seed() : 0;
  RandomRecipes source(hashOf(stream, seed));
  for (int i = 0; i < count && !testing::Test::HasFailure(); ++i) {
    const RegistryCase entry = source.next();
    const Raster raster = source.raster();
    SCOPED_TRACE(fmt::format("--center {},{} --extent {} --size {}x{} of\n{}", raster.center().x,
                             raster.center().y, raster.extent(), raster.width(), raster.height(),
                             formatRecipe(entry.recipe)));
    check(entry, raster);
  }
}

TEST(AnyRecipe, GivesFiniteValues) {
  forRandomRecipes(1, 500, [](const RegistryCase& entry, const Raster& raster) {
    const auto values = allChannels(entry.plan(), RasterSamples(raster).grid(), sharedCpu());
    EXPECT_TRUE(std::ranges::all_of(values, [](float value) { return std::isfinite(value); }));
  });
}

TEST(AnyRecipe, GivesTheSameBitsOnEveryBackEnd) {
  const auto bakes = std::make_shared<BakeCache>();
  const GpuBackend gpu(bakes);
  forRandomRecipes(2, 200, [&](const RegistryCase& entry, const Raster& raster) {
    const Plan plan = entry.plan();
    const RasterSamples samples(raster);
    const auto expected = allChannels(plan, samples.points(), CpuBackend(bakes, Target::Scalar));
    for (const Target target : supportedTargets()) {
      const auto values = allChannels(plan, samples.grid(), CpuBackend(bakes, target));
      EXPECT_EQ(countDifferingBits(values, expected), 0U) << targetName(target);
    }
    EXPECT_EQ(countDifferingBits(allChannels(plan, samples.grid(), gpu), expected), 0U) << "GPU";
  });
}

TEST(AnyRecipe, HidesHowItWasTiled) {
  Random cuts(3);
  forRandomRecipes(3, 200, [&](const RegistryCase& entry, const Raster& raster) {
    const Plan plan = entry.plan();
    const auto whole = allChannels(plan, RasterSamples(raster).grid(), CpuBackend());

    // Any window of it, with bakes of its own.
    const auto firstColumn = static_cast<int>(cuts.below(raster.width()));
    const auto firstRow = static_cast<int>(cuts.below(raster.height()));
    const auto width = static_cast<int>(1 + cuts.below(raster.width() - firstColumn));
    const auto height = static_cast<int>(1 + cuts.below(raster.height() - firstRow));
    std::vector<float> expected;
    for (std::size_t channel = 0; channel < plan.channels().size(); ++channel) {
      for (int row = firstRow; row < firstRow + height; ++row) {
        const float* start = &whole[(channel * raster.height() + row) * raster.width()];
        expected.insert(expected.end(), start + firstColumn, start + firstColumn + width);
      }
    }
    const auto tile = allChannels(
        plan, Samples::grid(raster.columns(firstColumn, width), raster.rows(firstRow, height)),
        CpuBackend());
    EXPECT_EQ(countDifferingBits(tile, expected), 0U);
  });
}

TEST(AnyRecipe, SurvivesSavingAndLoading) {
  forRandomRecipes(4, 500, [](const RegistryCase& entry, const Raster&) {
    const RegistryCase loaded{"", parseRecipe(formatRecipe(entry.recipe))};
    EXPECT_EQ(loaded.recipe, entry.recipe);
    EXPECT_EQ(loaded.plan().program("color").hash(), entry.plan().program("color").hash());
  });
}

}  // namespace
}  // namespace skerry
