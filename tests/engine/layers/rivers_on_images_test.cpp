#include <gmock/gmock.h>

#include "engine/core/error.h"
#include "engine/layers/biome.h"
#include "engine/layers/image.h"
#include "engine/layers/rivers/drained_land.h"
#include "engine/layers/rivers/rivers.h"
#include "support/river_checks.h"

namespace skerry {
namespace {

// The heights of a map 4000 by 2400 m, from its middle.
using MapShape = std::function<double(Vec2)>;

double lumpsAt(Vec2 p) {
  return 30 * std::sin(p.x / 210 + std::sin(p.y / 300)) * std::sin(p.y / 170 + 1) +
         4 * std::sin(p.x / 47 + p.y / 90) * std::sin(p.y / 41);
}

const std::map<std::string, MapShape> mapShapes{
    {"hills", [](Vec2 p) { return 300 + p.x / 12 + std::abs(p.y) / 10 + lumpsAt(p); }},
    {"coast", [](Vec2 p) { return 60 + p.x / 14 + lumpsAt(p); }},
    {"steep", [](Vec2 p) { return 900 + p.y * 0.3 + std::abs(p.x) / 5 + lumpsAt(p); }},
    {"stairs", [](Vec2 p) { return 3 * std::round((80 + p.x / 40 + lumpsAt(p) / 8) / 3); }},
    {"flat",
     [](Vec2 p) {
       return 50 + std::max({0.0, std::abs(p.y) - 800, p.x - 1600}) / 4;
     }},
    {"crater", [](Vec2 p) { return 400 + p.x / 50 - std::abs(length(p) - 700) / 4; }},
};

class ShapedImages final : public ImageSource {
 public:
  std::shared_ptr<const Image> load(const std::string& path,
                                    const ImageOptions& /*options*/) override {
    std::vector<float> values;
    for (const Vec2 place : placesOn(Raster({}, 4000, 201, 121))) {
      values.push_back(static_cast<float>(mapShapes.at(path)(place)));
    }
    return std::make_shared<const Image>(201, 121, values, ImageUnit::Metres);
  }
};

Plan planWithMaps(const std::string& layers, double period = 0) {
  ShapedImages images;
  Recipe recipe = recipeOfLayers(layers);
  recipe.world.set("period", period);
  return Plan(recipe, &images);
}

std::string mapLayer(const std::string& shape, const std::string& keys = "") {
  return fmt::format(R"({{"type": "image", "path": "{}", "extent": 4000 {}}})", shape, keys);
}

const std::string mapRivers = R"(, {"type": "rivers", "resolution": 256})";
const Vec2 mapCenter{7e8, -3000};

/// A map far from the origin, with the network that its rivers layer bakes.
class MapRivers : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    const std::string image = mapLayer(GetParam(), R"(, "center": [7e8, -3000])");
    uncarved.emplace(planWithMaps(image));
    plan.emplace(planWithMaps(image + mapRivers + R"(, {"type": "climate"},
                                                       {"type": "biomes", "model": "whittaker"})"));
    const Recipe recipe = recipeOfLayers(image + mapRivers);
    const Settings& settings = recipe.layers.back().settings;
    RiverOptions options = riverOptions(settings, 0);
    options.isComplete = true;
    ChannelSet channels({});
    const PlacedLand placed{.image = ShapedImages().load(GetParam(), {}), .box = box};
    const DrainedLand land = drainedLand(placed, options, {settings, 1, channels, nullptr});
    const Region region = land.regions->within(box, 0).at(0);
    network =
        makeRiverNetwork(region, uncarved->program("height"), options, sharedCpu(), land.map());
    for (RiverNode& node : network.nodes) node.place = node.place + region.box().low;
    ASSERT_GT(network.nodes.size(), 500U);
  }

  bool isOnMap(Vec2 place) const { return overlaps(box, {place, place}); }

  const Box box{mapCenter - Vec2{2000, 1200}, mapCenter + Vec2{2000, 1200}};
  const Raster raster{mapCenter, 4000, 801, 481};
  std::optional<Plan> uncarved;
  std::optional<Plan> plan;
  RiverNetwork network;
};

TEST_P(MapRivers, FallAndWidenAllTheWayToTheSeaOrTheEdge) {
  std::vector<Vec2> places;
  for (const RiverNode& node : network.nodes) places.push_back(node.place);
  const std::vector<float> water = valuesAt(places, *plan, "water_level");
  const std::vector<float> ground = valuesAt(places, *plan);
  const std::vector<float> biomes = valuesAt(places, *plan, "biome");
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (!isOnMap(places[i])) continue;
    SCOPED_TRACE(fmt::format("at {}, {}", places[i].x, places[i].y));
    ASSERT_GT(water[i], ground[i]);
    const int below = network.nodes[i].downstream;
    if (below < 0 || water[i] > 0) {
      ASSERT_EQ(biomes[i] == static_cast<float>(Biome::Ocean), below < 0);
    }
    if (below < 0 || !isOnMap(places[below])) continue;
    ASSERT_LE(water[below], water[i] + 1e-3);
    ASSERT_GE(network.nodes[below].halfWidth, network.nodes[i].halfWidth - 1e-9);
  }
}

TEST_P(MapRivers, NeverCross) {
  const std::vector<RiverNode>& nodes = network.nodes;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    if (nodes[i].downstream < 0) continue;
    const Vec2 run = nodes[nodes[i].downstream].place - nodes[i].place;
    for (std::size_t k = 0; k < i; ++k) {
      if (std::abs(nodes[k].place.x - nodes[i].place.x) > 50 || nodes[k].downstream < 0) continue;
      const Vec2 other = nodes[nodes[k].downstream].place - nodes[k].place;
      const Vec2 apart = nodes[k].place - nodes[i].place;
      const auto isInside = [&](Vec2 along) {
        return std::abs(cross(apart, along) / cross(run, other) - 0.5) < 0.499;
      };
      ASSERT_FALSE(isInside(run) && isInside(other))
          << nodes[i].place.x << ", " << nodes[i].place.y;
    }
  }
}

TEST_P(MapRivers, StayInTheirBanksOnUnbrokenGround) {
  const Program height = plan->program("height");
  EXPECT_LT(worstOverhang(raster, plan->program("water_level"), height), 0.02);
  EXPECT_LT(worstTear(raster, height, uncarved->program("height")), 0.02);
}

TEST_P(MapRivers, LeaveTheMapItsShape) {
  const Raster wider(mapCenter, 4400, 881, 561);
  const std::vector<Vec2> places = placesOn(wider);
  const std::vector<float> before = valuesOn(wider, uncarved->program("height"));
  const std::vector<float> after = valuesOn(wider, plan->program("height"));
  std::size_t changed = 0;
  WorstPlace cut;
  WorstPlace fill;
  for (std::size_t i = 0; i < places.size(); ++i) {
    ASSERT_TRUE(isOnMap(places[i]) || before[i] == after[i]);
    changed += std::abs(after[i] - before[i]) > 0.5 ? 1 : 0;
    cut.consider(before[i] - after[i], places[i]);
    fill.consider(after[i] - before[i], places[i]);
  }
  EXPECT_LT(changed, 801U * 481 / 25);
  EXPECT_LT(cut, 12);
  EXPECT_LT(fill, 2);
}

INSTANTIATE_TEST_SUITE_P(Shapes, MapRivers,
                         testing::Values("hills", "coast", "steep", "stairs", "flat", "crater"),
                         [](const auto& shape) { return shape.param; });

TEST(RiversOnImages, ACraterHoldsALevelLakeNearlyToItsLowestRim) {
  const Plan plan = planWithMaps(mapLayer("crater") + mapRivers);
  const std::vector<float> water = valuesAt({{0, 0}, {-600, 0}, {300, 400}}, plan, "water_level");
  // The rim is lowest in the west, at 386 m.
  EXPECT_NEAR(water[0], 384.5, 1.5);
  EXPECT_THAT(water, testing::Each(water[0]));
}

TEST(RiversOnImages, TheRiverAcrossAFlatBends) {
  const Plan plan = planWithMaps(mapLayer("flat") + mapRivers);
  const Raster flat({-400, 0}, 3000, 1501, 701);
  const std::vector<float> river = valuesOn(flat, plan.program("river"));
  EXPECT_GT(std::count(river.begin(), river.end(), 1.0F), 3000);
  // None runs for 300 m along a row, a column or a diagonal.
  for (const int step : {1, 1500, 1501, 1502}) {
    std::vector<int> runs(river.size());
    for (std::size_t i = step; i < river.size(); ++i)
      runs[i] = river[i] == 1 ? runs[i - step] + 1 : 0;
    EXPECT_LT(*std::max_element(runs.begin(), runs.end()), 150) << step;
  }
}

TEST(RiversOnImages, DoNotTearTheEdgeOfAFeatheredOrRepeatingImage) {
  const Raster raster({1000, 0}, 4400, 881, 561);
  const std::string base = R"({"type": "constant", "value": 40}, )";
  for (const auto& [keys, period] :
       {std::pair(R"(, "feather": 300)", 0), {R"(, "feather": 300)", 4000}}) {
    const std::string land = base + mapLayer("hills", keys);
    const WorstPlace tear =
        worstTear(raster, planWithMaps(land + mapRivers, period).program("height"),
                  planWithMaps(land, period).program("height"));
    EXPECT_GT(tear.metres, 0);
    EXPECT_LT(tear, 0.02) << period;
  }
  const Plan tiled = planWithMaps(mapLayer("hills") + mapRivers, 4000);
  const Program uncarved = planWithMaps(mapLayer("hills"), 4000).program("height");
  EXPECT_LT(worstTear(Raster({2000, 0}, 2200, 441, 441), tiled.program("height"), uncarved), 0.02);
}

std::size_t riverSamples(const Plan& plan, Vec2 center, double extent) {
  const std::vector<float> river =
      valuesOn(Raster(center, extent, 300, 300), plan.program("river"));
  return std::count(river.begin(), river.end(), 1.0F);
}

TEST(RiversOnImages, DrainTheLastLandUnlessItIsAStampOnWiderLand) {
  const std::string island = R"({"type": "islands", "cells": 1500}, )";
  const std::string rivers = R"(, {"type": "rivers", "resolution": 256, "drainage": "complete"})";
  const auto hasRiversNear = [&](const std::string& land, Vec2 center) {
    return riverSamples(planWithMaps(land + rivers), center, 3900) > 0;
  };
  const std::string stamp = mapLayer("hills", R"(, "center": [0, 3500])");
  const std::string apart = mapLayer("hills", R"(, "center": [20000, 0], "blend": "replace")");
  EXPECT_TRUE(hasRiversNear(island + stamp, {}));
  EXPECT_TRUE(hasRiversNear(island + apart, {20000, 0}));
  EXPECT_FALSE(hasRiversNear(island + apart, {}));
  const std::string mask = mapLayer("flat", R"(, "id": "m", "output": "painted")");
  EXPECT_TRUE(hasRiversNear(apart + ", " + mask, {20000, 0}));
}

TEST(RiversOnImages, OriginalDrainageKeepsToIslandsEvenIfTheyAreMuted) {
  const std::string rest = mapLayer("hills", R"(, "center": [20000, 0], "blend": "replace")") +
                           R"(, {"type": "rivers", "resolution": 256, "drainage": "original"})";
  const auto onImage = [&](const std::string& before) {
    return riverSamples(planWithMaps(before + rest), {20000, 0}, 3900);
  };
  EXPECT_GT(onImage(""), 0U);
  EXPECT_EQ(onImage(R"({"type": "islands"}, )"), 0U);
  EXPECT_EQ(onImage(R"({"type": "islands", "enabled": false}, )"), 0U);
}

TEST(RiversOnImages, SayWhatTheyNeed) {
  EXPECT_THAT([] { planWithMaps(R"({"type": "noise"}, {"type": "rivers"})"); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr(
                  R"(needs an earlier "islands", "image" or "watersheds" layer)")));
}

}  // namespace
}  // namespace skerry
