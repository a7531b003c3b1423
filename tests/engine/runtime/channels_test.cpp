#include <gmock/gmock.h>

#include "engine/runtime/game_world.h"
#include "support/counted_bakes.h"

namespace skerry {
namespace {

using testing::HasSubstr;

const std::vector<const char*> sevenChannels{"height", "normal_x", "normal_y",   "normal_z",
                                             "color",  "biome",    "water_level"};

TEST(Channels, WithoutDetailEqualSeparateGridsAndPoints) {
  const GameWorld world("island");
  constexpr int side = 65;
  constexpr std::size_t count = std::size_t{side} * side;
  for (const double step : {1.0, 2.0, 0.3}) {
    const std::vector<float> together = world.chunk(sevenChannels, {700, -900}, step, side);
    std::vector<double> xy;
    for (int row = 0; row < side; ++row) {
      for (int column = 0; column < side; ++column)
        xy.insert(xy.end(), {700 + column * step, -900 - row * step});
    }
    std::vector<float> apart(together.size());
    std::vector<float> points(together.size());
    std::vector<float*> planes;
    for (std::size_t k = 0; k < sevenChannels.size(); ++k) {
      skerry_sample_grid(world.get(), sevenChannels[k], 700, -900, step, side, side,
                         &apart[k * count]);
      planes.push_back(&points[k * count]);
    }
    skerry_sample_channels_at(world.get(), sevenChannels.data(), 7, xy.data(), count, 0,
                              planes.data());
    EXPECT_EQ(countDifferingBits(together, apart), 0U) << step;
    EXPECT_EQ(countDifferingBits(together, points), 0U) << step;
  }
}

TEST(Channels, IncludeThoseThatAreMadeOnlyOnRequest) {
  const GameWorld world("perlin");
  const std::array xy{30.0, 40.0};
  float alone = 0;
  ASSERT_EQ(skerry_sample_points(world.get(), "occlusion", xy.data(), 1, &alone), SKERRY_OK);
  EXPECT_EQ(alone, valueAt({30, 40}, Plan(*findPreset("perlin")), "occlusion"));
  EXPECT_EQ(alone, world.valueAt({30, 40}, "occlusion"));
}

TEST(Channels, NameWhatIsWrongWithACall) {
  const GameWorld world("perlin");
  float value = 0;
  const auto errorOf = [&](std::array<const char*, 2> names, int count, double detail,
                           float* second) {
    const std::array out{&value, second};
    EXPECT_EQ(
        skerry_sample_channels(world.get(), names.data(), count, 0, 0, 1, 1, 1, detail, out.data()),
        SKERRY_ERROR_ARGUMENT);
    return std::string(skerry_last_error());
  };
  EXPECT_THAT(errorOf({"height", "colour"}, 2, 0, &value), HasSubstr("no channel \"colour\""));
  EXPECT_THAT(errorOf({"height", nullptr}, 2, 0, &value), HasSubstr("channels[1] is null"));
  EXPECT_THAT(errorOf({"height", "color"}, 2, 0, nullptr), HasSubstr("out[1] is null"));
  EXPECT_THAT(errorOf({"height", "color"}, -1, 0, &value), HasSubstr("channel_count"));
  for (const double detail : {-1.0, std::nan(""), HUGE_VAL})
    EXPECT_THAT(errorOf({"height", "color"}, 2, detail, &value), HasSubstr("the detail must be"));
  EXPECT_EQ(skerry_sample_channels(world.get(), nullptr, 0, 0, 0, 1, 4, 4, 0, nullptr), SKERRY_OK);
}

TEST(Detail, GivesAValueThatDependsOnlyOnThePlaceAndTheDetail) {
  for (const char* preset : {"archipelago", "harbor", "highlands"}) {
    const GameWorld world(preset);
    const GameWorld other(preset);
    for (const double detail : {3000.0, 448.0, 50.0}) {
      const std::vector<float> grid = world.chunk(sevenChannels, {-1600, 1600}, 400, 9, detail);
      for (std::size_t k = 0; k < sevenChannels.size(); ++k) {
        for (const int index : {80, 40, 23}) {
          const int row = index / 9;
          const Vec2 place{-1600.0 + 400 * (index % 9), 1600.0 - 400 * row};
          ASSERT_EQ(other.valueAt(place, sevenChannels[k], detail), grid[81 * k + index])
              << preset << ", " << sevenChannels[k] << ", " << detail;
        }
      }
    }
  }
}

struct HeightError {
  HeightError(const std::vector<float>& found, const std::vector<float>& exact) {
    for (std::size_t i = 0; i < exact.size(); ++i) {
      mean += (found[i] - exact[i]) / static_cast<double>(exact.size());
      worst = std::max<double>(worst, std::abs(found[i] - exact[i]));
    }
  }
  double mean = 0;
  double worst = 0;
};

TEST(Detail, NeverJumps) {
  const GameWorld world("island");
  const auto heights = [&](double detail) {
    return world.chunk({"height"}, {-5000, 5000}, 400, 25, detail);
  };
  for (int level = 1; level <= 2048; level *= 2) {
    // A jump would be the whole change from one level to the next.
    const double change = HeightError(heights(level), heights(2 * level)).worst;
    for (int step = 0; step < 32; ++step) {
      const auto heightsAt = [&](int k) { return heights(level * (1 + k / 32.0)); };
      ASSERT_LE(HeightError(heightsAt(step), heightsAt(step + 1)).worst, change / 10 + 1e-4)
          << level;
    }
  }
}

TEST(Detail, LeavesTheMeanHeightAlone) {
  for (const char* preset : {"island", "landmass", "mountains", "archipelago"}) {
    const Recipe recipe = *findPreset(preset);
    const GameWorld world(recipe);
    const double extent = recipe.region.number("extent");
    const auto heights = [&](double detail) {
      return world.chunk({"height"}, Vec2{-0.5, 0.5} * extent, extent / 64, 65, detail);
    };
    const std::vector<float> exact = heights(0);
    const auto [low, high] = std::ranges::minmax(exact);
    for (const double detail : {8, 64, 256, 1024}) {
      EXPECT_LT(std::abs(HeightError(heights(detail), exact).mean), (high - low) / 50)
          << preset << ", " << detail;
    }
  }
}

TEST(Detail, KeepsIslandsThatAreSmallerThanItself) {
  const GameWorld world(smallIslands());
  const auto landWith = [&](double detail) {
    const auto heights = world.chunk({"height"}, {}, 100, 60, detail);
    return static_cast<double>(std::ranges::count_if(heights, [](float one) { return one > 0; }));
  };
  ASSERT_GT(landWith(0), 100);
  EXPECT_NEAR(landWith(2000) / landWith(0), 1, 0.25);
}

TEST(Detail, IsPreparedWithAllThatSamplingThenNeedsAndNoFineBakes) {
  for (const Recipe& recipe :
       {smallIslands(), newRecipeOfLayers(R"({"type": "noise", "wavelength": 1500},
           {"type": "watersheds", "basin_size": 4096, "cell_size": 8}, {"type": "rivers"})")}) {
    const Plan plan(recipe);
    const Raster raster({}, 3000, 40, 40);
    std::vector<std::size_t> bytes;
    for (const double detail : {0, 64}) {
      const CpuBackend cpu = CpuBackend::forGame(std::make_shared<BakeCache>());
      plan.prepare(squareAbout({}, 3000), cpu, detail);
      const BakeCache::Statistics prepared = cpu.bakes().statistics();
      cpu.sample(plan.program("color"), Samples::grid(raster.columns(0, 40), raster.rows(0, 40)),
                 detail);
      EXPECT_EQ(cpu.bakes().statistics().made, prepared.made) << detail;
      bytes.push_back(prepared.bytes);
    }
    EXPECT_LT(bytes[1], bytes[0] / 8);
  }
}

TEST(Preparing, StopsWhenAskedAndLeavesTheWorldSound) {
  const GameWorld world("archipelago");
  int callsLeft = 20;
  const auto isCancelled = [](void* left) { return --*static_cast<int*>(left) <= 0 ? 1 : 0; };
  EXPECT_EQ(skerry_prepare_detail(world.get(), -1e5, -1e5, 1e5, 1e5, 0, isCancelled, &callsLeft),
            SKERRY_CANCELLED);
  EXPECT_EQ(callsLeft, 0);
  EXPECT_EQ(skerry_prepare_detail(world.get(), -1e4, -1e4, 1e4, 1e4, 500, nullptr, nullptr),
            SKERRY_OK);
  EXPECT_EQ(world.valueAt({100, 200}), valueAt({100, 200}, Plan(*findPreset("archipelago"))));
}

}  // namespace
}  // namespace skerry
