#include "engine/layers/rivers/rivers.h"

#include <gtest/gtest.h>

#include <map>
#include <queue>

#include "engine/core/hash.h"
#include "engine/graph/pass_source.h"
#include "engine/layers/biome.h"
#include "engine/recipe/presets.h"
#include "support/river_checks.h"

namespace skerry {

/// Metres of water level that floats may lose.
constexpr double rounding = 1e-3;

/// The `island` preset at one seed and with one `drainage`, with the network that its rivers layer
/// bakes.
class RiverSeed : public testing::TestWithParam<std::tuple<int, std::string>> {
 protected:
  void SetUp() override {
    Recipe recipe = *findPreset("island");
    recipe.seed = std::get<int>(GetParam());
    applyAssignment(recipe, "rivers.drainage=" + std::get<std::string>(GetParam()));
    plan.emplace(recipe);
    while (recipe.layers.back().id() != "rivers") recipe.layers.pop_back();
    const RiverOptions options = riverOptions(recipe.layers.back().settings, 0);
    recipe.layers.pop_back();
    uncarved.emplace(recipe);

    island = {
        .radius = recipe.layers[0].settings.number("size") / 2,
        .seed = hashOf(recipe.seed, std::string_view("islands"), std::string_view("islands"))};
    network = makeRiverNetwork(island, uncarved->program("height"), options, sharedCpu());
    for (const RiverNode& node : network.nodes) places.push_back(island.box().low + node.place);
    ASSERT_GT(places.size(), 1000U);
  }

  std::optional<Plan> plan;
  std::optional<Plan> uncarved;
  Region island;
  RiverNetwork network;
  std::vector<Vec2> places;
};

TEST_P(RiverSeed, RiversAreWetAllTheWayDownToTheOcean) {
  // At the nodes, and then a third of the way to the next.
  std::vector<Vec2> probes = places;
  for (std::size_t i = 0; i < places.size(); ++i) {
    probes.push_back(places[i] +
                     (places[std::max(network.nodes[i].downstream, 0)] - places[i]) / 3);
  }
  const std::vector<float> water = valuesAt(probes, *plan, "water_level");
  const std::vector<float> ground = valuesAt(probes, *plan);
  const std::vector<float> biomes = valuesAt(places, *plan, "biome");
  for (std::size_t i = 0; i < places.size(); ++i) {
    const std::size_t between = places.size() + i;
    const int below = network.nodes[i].downstream;
    SCOPED_TRACE(fmt::format("at {}, {}", places[i].x, places[i].y));
    ASSERT_GT(water[i], ground[i]);
    if (below < 0) {
      ASSERT_NEAR(water[i], 0, rounding);
      ASSERT_EQ(biomes[i], static_cast<float>(Biome::Ocean));
      continue;
    }
    ASSERT_GT(water[between], ground[between]);
    ASSERT_LE(water[between], water[i] + rounding);
    ASSERT_LE(water[below], water[between] + rounding);
  }
}

TEST_P(RiverSeed, WaterNeverStandsAboveTheGroundBesideIt) {
  // Find each place where the water level steps, by halving the gap between two samples.
  constexpr int side = 1500;
  const Raster raster({}, 2 * island.radius, side, side);
  const std::vector<float> grid = valuesOn(raster, plan->program("water_level"));
  std::vector<Vec2> upper;
  std::vector<Vec2> lower;
  for (int i = 0; i + side < std::ssize(grid); ++i) {
    for (const int next : {i + 1, i + side}) {
      if (std::abs(grid[i] - grid[next]) < 0.2) continue;
      const auto placeOf = [&](int k) { return Vec2{raster.x(k % side), raster.y(k / side)}; };
      upper.push_back(placeOf(grid[i] > grid[next] ? i : next));
      lower.push_back(placeOf(grid[i] > grid[next] ? next : i));
    }
  }
  ASSERT_GT(upper.size(), 2000U);
  std::vector<float> high = valuesAt(upper, *plan, "water_level");
  std::vector<float> low = valuesAt(lower, *plan, "water_level");
  for (int halving = 0; halving < 11; ++halving) {
    std::vector<Vec2> middles(upper.size());
    for (std::size_t i = 0; i < upper.size(); ++i) middles[i] = (upper[i] + lower[i]) / 2;
    const std::vector<float> levels = valuesAt(middles, *plan, "water_level");
    for (std::size_t i = 0; i < upper.size(); ++i) {
      const bool stepIsBeyond = high[i] - levels[i] < levels[i] - low[i];
      (stepIsBeyond ? upper : lower)[i] = middles[i];
      (stepIsBeyond ? high : low)[i] = levels[i];
    }
  }
  const std::vector<float> ground = valuesAt(lower, *plan);
  for (std::size_t i = 0; i < upper.size(); ++i) {
    ASSERT_LT(high[i] - std::max(low[i], ground[i]), 0.05) << lower[i].x << ", " << lower[i].y;
  }
}

TEST_P(RiverSeed, RiversKeepToValleysBendSmoothlyAndWidenDownstream) {
  std::vector<Vec2> sides;
  int sharpBends = 0;
  for (std::size_t i = 0; i < places.size(); ++i) {
    const int below = network.nodes[i].downstream;
    if (below < 0 || network.nodes[below].downstream < 0) continue;
    ASSERT_GE(network.nodes[below].halfWidth, network.nodes[i].halfWidth - 1e-9);
    const Vec2 heading = (places[below] - places[i]) / length(places[below] - places[i]);
    const Vec2 onward = places[network.nodes[below].downstream] - places[below];
    sharpBends += dot(heading, onward) / length(onward) < 0.9 ? 1 : 0;
    const Vec2 across = Vec2{-heading.y, heading.x} * 80;
    sides.insert(sides.end(), {places[i], places[i] + across, places[i] - across});
  }
  // Confluences are among them.
  EXPECT_LT(sharpBends, std::ssize(places) / 40);
  const std::vector<float> h = valuesAt(sides, *uncarved);
  std::size_t inValley = 0;
  for (std::size_t i = 0; i < h.size(); i += 3) inValley += 2 * h[i] < h[i + 1] + h[i + 2] ? 3 : 0;
  EXPECT_GT(inValley, h.size() * 8 / 10);
}

TEST_P(RiverSeed, NoRiverRunsOnAnEmbankment) {
  // A bed may silt up a narrow crease, but not stand clear of the ground on both sides.
  std::vector<Vec2> probes;
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (network.nodes[i].downstream < 0) continue;
    const Vec2 run = places[network.nodes[i].downstream] - places[i];
    const Vec2 across = Vec2{-run.y, run.x} * (network.cellMetres / length(run));
    probes.insert(probes.end(), {places[i], places[i] + across, places[i] - across});
  }
  const std::vector<float> before = valuesAt(probes, *uncarved);
  const std::vector<float> after = valuesAt(probes, *plan);
  for (std::size_t i = 0; i < probes.size(); i += 3) {
    ASSERT_LT(after[i] - std::max({before[i], before[i + 1], before[i + 2]}), 1)
        << probes[i].x << ", " << probes[i].y;
  }
}

TEST_P(RiverSeed, LakesAreLevel) {
  const int side = network.ground.side;
  std::vector<Vec2> pooled;
  std::vector<float> expected;
  for (int cell = 0; cell < network.ground.size(); ++cell) {
    if (network.lakes.pools[cell] == 0) continue;
    const int row = cell / side;
    pooled.push_back(island.box().low + Vec2{cell % side + 0.6, row + 0.3} * network.cellMetres);
    expected.push_back(network.lakes.levels[network.lakes.pools[cell]]);
  }
  const std::vector<float> water = valuesAt(pooled, *plan, "water_level");
  const std::vector<float> biomes = valuesAt(pooled, *plan, "biome");
  for (std::size_t i = 0; i < pooled.size(); ++i) {
    ASSERT_NE(biomes[i], static_cast<float>(Biome::Ocean));
    if (biomes[i] != static_cast<float>(Biome::Lake)) continue;
    ASSERT_NEAR(water[i], expected[i], rounding) << pooled[i].x << ", " << pooled[i].y;
  }
}

INSTANTIATE_TEST_SUITE_P(Many, RiverSeed,
                         testing::Combine(testing::Range(1, 25),
                                          testing::Values("original", "complete")));

Recipe presetDrained(const char* name, const std::string& drainage) {
  Recipe recipe = *findPreset(name);
  applyAssignment(recipe, "rivers.drainage=" + drainage);
  return recipe;
}

TEST(Lakes, FillTheVolcanosCrater) {
  for (const char* drainage : {"original", "complete"}) {
    const Plan plan(presetDrained("volcano", drainage));
    EXPECT_EQ(valueAt({}, plan, "biome"), static_cast<float>(Biome::Lake));
    EXPECT_GT(valueAt({}, plan, "water_level"), 900);
  }
}

// Whether water at sea level leads 400 m away from a place, in steps of half a metre. It samples
// only the patches that the search enters.
bool leadsToOpenWater(const Program& ground, const Program& water, Vec2 start) {
  constexpr int patchSide = 32;
  constexpr int middle = 1024;
  std::map<std::pair<int, int>, std::vector<bool>> unvisited;
  std::priority_queue<std::tuple<double, int, int>> front;
  const auto offsetOf = [](double i, double j) { return Vec2{i - middle, middle - j} * 0.5; };
  const auto visit = [&](int i, int j) {
    std::vector<bool>& patch = unvisited[{i / patchSide, j / patchSide}];
    if (patch.empty()) {
      const double half = (patchSide - 1) / 2.0;
      const Raster raster(start + offsetOf(i - i % patchSide + half, j - j % patchSide + half),
                          half, patchSide, patchSide);
      const std::vector<float> levels = valuesOn(raster, water);
      for (const float height : valuesOn(raster, ground)) {
        const float level = levels[patch.size()];
        patch.push_back(level > height && level < rounding);
      }
    }
    auto isWet = patch[j % patchSide * patchSide + i % patchSide];
    if (isWet) front.emplace(length(offsetOf(i, j)), i, j);
    isWet = false;
  };
  visit(middle, middle);
  while (!front.empty()) {
    const auto [distance, i, j] = front.top();
    if (distance > 400) return true;
    front.pop();
    for (int k = 0; k < 9; ++k) visit(i + k % 3 - 1, j + k / 3 - 1);
  }
  return false;
}

TEST(CompleteDrainage, TakesEveryRiverOfAnArchipelagoThroughToOpenWater) {
  const Vec2 pool{-520, 2586};
  for (const std::string drainage : {"original", "complete"}) {
    Recipe recipe = presetDrained("archipelago", drainage);
    const Plan plan(recipe);
    const Program ground = plan.program("height");
    const Program water = plan.program("water_level");
    ASSERT_GT(valueAt(pool, plan, "water_level"), valueAt(pool, plan));
    EXPECT_EQ(leadsToOpenWater(ground, water, pool), drainage == "complete");

    const RiverOptions options = riverOptions(recipe.layers[2].settings, 0);
    recipe.layers.erase(recipe.layers.begin() + 2, recipe.layers.end());
    const Program uncarved = Plan(recipe).program("height");
    int landlocked = 0;
    const RegionLayout& layout = *plan.field("river").node->passes->layout();
    for (const Region& island : layout.within(squareAbout({}, 12000), 0)) {
      for (const RiverNode& node : makeRiverNetwork(island, uncarved, options, sharedCpu()).nodes) {
        if (node.downstream >= 0) continue;
        landlocked += leadsToOpenWater(ground, water, island.box().low + node.place) ? 0 : 1;
      }
    }
    EXPECT_EQ(landlocked == 0, drainage == "complete") << landlocked;
  }
}

TEST(CompleteDrainage, LeavesTheGroundUnbroken) {
  const auto tearAround = [](const char* drainage, const Raster& raster) {
    Recipe recipe = presetDrained("continent", drainage);
    recipe.seed = 21;
    const Program carved = Plan(recipe).program("height");
    applyAssignment(recipe, "rivers.enabled=false");
    return worstTear(raster, carved, Plan(recipe).program("height"));
  };
  const Raster near({3763.2, 2944}, 400, 101, 101);
  EXPECT_GT(tearAround("original", near).metres, 0.5);
  EXPECT_LT(tearAround("complete", near), 0.03);
  EXPECT_LT(tearAround("complete", Raster({}, 60000, 900, 900)), 0.03);
}

TEST(CompleteDrainage, DrainsIslandsWithNoSeaToTheirRims) {
  const Plan plan(recipeOfLayers(R"({"type": "islands", "cells": 1500},
      {"type": "constant", "value": 400, "blend": "add"},
      {"type": "rivers", "drainage": "complete", "resolution": 256, "width": 30})"));
  const Raster raster({}, 8192, 1601, 1601);
  const std::vector<bool> joined =
      waterJoinedTo(raster, plan, [](Vec2 place) { return length(place) > 3700; });
  // Water leads all the way from ground that was above the sea before it was lifted.
  const std::vector<float> ground = valuesOn(raster, plan.program("height"));
  std::size_t upland = 0;
  for (std::size_t i = 0; i < joined.size(); ++i) upland += joined[i] && ground[i] > 400 ? 1 : 0;
  EXPECT_GT(upland, 1000U);
}

}  // namespace skerry
