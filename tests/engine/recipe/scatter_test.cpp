// The `scatter` layer, and the `caves` layer as a mask.

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "engine/core/error.h"
#include "engine/recipe/presets.h"
#include "engine/recipe/scatter_sampler.h"
#include "support/sampling.h"

namespace skerry {
namespace {

std::vector<ScatterItem> itemsOf(const Plan& plan, const Box& box,
                                 const Backend& backend = sharedCpu()) {
  std::vector<ScatterItem> items;
  ScatterSampler(plan).forEach(box, backend, [&](std::span<const ScatterItem> found, double) {
    items.insert(items.end(), found.begin(), found.end());
  });
  std::sort(items.begin(), items.end(), [](const auto& a, const auto& b) { return a.id < b.id; });
  return items;
}

Recipe meadow(const std::string& keys = "") {
  return recipeOfLayers(
      R"({"type": "constant", "value": 50}, {"type": "caves", "extent": 600, "softness": 0.1},
      {"type": "scatter", "habitat": "anywhere", "patchiness": 0)" +
      keys + "}");
}

constexpr Box field{{-250, -250}, {250, 250}};

double leastGap(const std::vector<ScatterItem>& items) {
  double least = INFINITY;
  for (std::size_t a = 0; a < items.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b)
      least = std::min(least, length(items[a].place - items[b].place));
  }
  return least;
}

TEST(Scatter, TilesTogetherHoldExactlyTheItemsOfTheWholeAndKeepTheirSpacing) {
  const Plan plan(meadow());
  for (const Vec2 corner : {Vec2{-150, -150}, Vec2{1e9, -1e9}}) {
    const std::vector<ScatterItem> whole = itemsOf(plan, {corner, corner + Vec2{300, 300}});
    // One seam runs right through an item.
    const std::array xs{corner.x, whole[0].place.x, corner.x + 300};
    const std::array ys{corner.y, whole[0].place.y, corner.y + 300};
    std::vector<ScatterItem> joined;
    for (int tile = 0; tile < 4; ++tile) {
      for (const ScatterItem& item :
           itemsOf(plan, {{xs[tile % 2], ys[tile / 2]}, {xs[tile % 2 + 1], ys[tile / 2 + 1]}}))
        joined.push_back(item);
    }
    EXPECT_TRUE(std::is_permutation(whole.begin(), whole.end(), joined.begin(), joined.end()));
    EXPECT_GT(whole.size(), 600U);
    EXPECT_NEAR(leastGap(joined), 8.05, 0.05002);
  }
}

TEST(Scatter, ALowerDensityKeepsAnEvenShareOfTheSameItems) {
  const std::vector<ScatterItem> all = itemsOf(Plan(meadow()), field);
  const std::vector<ScatterItem> some = itemsOf(Plan(meadow(R"(, "density": 0.25)")), field);
  EXPECT_NEAR(static_cast<double>(some.size()) / static_cast<double>(all.size()), 0.25, 0.03);
  EXPECT_THAT(all, testing::Contains(some[0]));
  EXPECT_GT(leastGap(some), 15.99);
}

TEST(Scatter, ItemsStandOnTheGroundInTheirBiomesAndWithinTheirSlopes) {
  const Plan plan(*findPreset("woodland"));
  std::array<std::set<Biome>, 2> homes;
  std::array<float, 2> steepest{};
  std::vector<Vec2> places;
  const std::vector<ScatterItem> items = itemsOf(plan, {{-1200, -1200}, {1200, 1200}});
  places.reserve(items.size());
  for (const ScatterItem& item : items) places.push_back(item.place);
  const std::vector<float> heights = valuesAt(places, plan);
  const std::vector<float> water = valuesAt(places, plan, "water_level");
  const std::vector<float> slopes = valuesAt(places, plan, "slope");
  for (std::size_t i = 0; i < items.size(); ++i) {
    ASSERT_EQ(items[i].height, heights[i]);
    ASSERT_GE(heights[i], water[i]);
    homes[items[i].layer].insert(items[i].biome);
    steepest[items[i].layer] = std::max(steepest[items[i].layer], slopes[i]);
  }
  EXPECT_NEAR(steepest[0], 39, 1);
  EXPECT_NEAR(steepest[1], 48, 2);
  for (const Biome bare : {Biome::Beach, Biome::BareRock}) {
    EXPECT_FALSE(homes[0].contains(bare));
    EXPECT_TRUE(homes[1].contains(bare));
  }
}

TEST(Scatter, LayersShareNoPlacesAndALaterFloodLeavesNothing) {
  std::set<std::pair<double, double>> places;
  for (const ScatterItem& item :
       itemsOf(Plan(meadow(R"(}, {"type": "scatter", "kind": "rock", "habitat": "anywhere")")),
               field)) {
    ASSERT_TRUE(places.emplace(item.place.x, item.place.y).second);
  }
  EXPECT_THAT(itemsOf(Plan(meadow(R"(}, {"type": "constant", "value": -60)")), field),
              testing::IsEmpty());
}

TEST(Scatter, CavesMaskIt) {
  const Plan plan(meadow(R"(, "mask": "caves")"));
  const std::vector<ScatterItem> items = itemsOf(plan, field);
  for (const ScatterItem& item : items) ASSERT_GT(valueAt(item.place, plan, "caves"), 0);
  EXPECT_NEAR(static_cast<double>(items.size()) /
                  static_cast<double>(itemsOf(Plan(meadow()), field).size()),
              0.55, 0.2);
}

TEST(Scatter, RepeatsWithTheWorldAndKeepsItsSpacingOverTheSeam) {
  Recipe recipe = recipeOfLayers(
      R"({"type": "constant", "value": 50}, {"type": "scatter", "habitat": "anywhere"})");
  recipe.world.set("period", 500.0);
  const Plan plan(recipe);
  const auto placesFrom = [&](Vec2 corner) {
    std::set<std::array<double, 3>> places;
    for (const ScatterItem& item : itemsOf(plan, {corner, corner + Vec2{500, 500}}))
      places.insert({item.place.x - corner.x, item.place.y - corner.y, item.size});
    return places;
  };
  EXPECT_GT(placesFrom({-250, -250}).size(), 500U);
  EXPECT_EQ(placesFrom({-250, -250}), placesFrom({750, -1750}));
  EXPECT_GT(leastGap(itemsOf(plan, field)), 7.999);
}

TEST(Scatter, RefusesARegionWithRoomForBillions) {
  EXPECT_THAT(
      [] {
        itemsOf(Plan(meadow()), {{0, 0}, {1e7, 1e7}});
      },
      testing::ThrowsMessage<InputError>(testing::HasSubstr("over a billion")));
}

}  // namespace
}  // namespace skerry
