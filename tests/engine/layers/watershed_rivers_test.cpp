// Rivers on eroded land: their network, and the water that sampling finds along it.

#include <gmock/gmock.h>

#include <map>

#include "engine/core/error.h"
#include "engine/layers/rivers/rivers.h"
#include "engine/layers/watersheds/levels.h"
#include "engine/layers/watersheds/river_tiles.h"
#include "engine/layers/watersheds/tiles.h"
#include "engine/recipe/presets.h"
#include "support/river_checks.h"

namespace skerry {
namespace {

struct RiverCountry {
  std::uint32_t seed = 0;
  /// Under 500 there is sea.
  double lift = 0;
  Vec2 center;

  friend std::ostream& operator<<(std::ostream& out, const RiverCountry& country) {
    return out << "seed" << country.seed;
  }
};

// A stretch of river, in metres from the middle of the country.
struct RiverStretch {
  Vec2 from;
  Vec2 to;
};

// Small basins, so that many borders lie in a small country.
class ShedRivers : public testing::TestWithParam<RiverCountry> {
 protected:
  static constexpr double acrossMetres = 7000;

  ShedRivers() {
    const Plan input(newRecipeOfLayers(
        fmt::format(R"({{"type": "noise", "wavelength": 4000, "amplitude": 250, "octaves": 4}},
        {{"type": "constant", "value": {}}})",
                    GetParam().lift),
        GetParam().seed));
    const std::array land{input.field("height"), constantField(1), constantField(0.5),
                          constantField(1), constantField(0)};
    const auto landscape = std::make_shared<const Landscape>(
        Landscape{.lattice = {4096, 4, 0, GetParam().seed},
                  .height = std::make_shared<const Program>(land[0]),
                  .land = std::make_shared<const Program>(land),
                  .age = 1,
                  .slopeMetres = 200});
    const Field ground = shedField(landscape, ShedPlane::Base, 0);
    const auto eroded = std::make_shared<const Program>(ground);
    source_ = {landscape, eroded, eroded, riverOptions(Layer(layerType("rivers")).settings, 0)};
    carved_ = shedRivers(source_, {0.15, 0.45},
                         {ground, constantField(0), constantField(0), constantField(0)}, 0);
  }

  // Calls `visit(rivers, node, place)` for each node in the country.
  template <typename Visit>
  void forEachNode(Visit visit) const {
    const LevelLattice& lattice = source_.landscape->lattice;
    const Box box = squareAbout(GetParam().center, acrossMetres);
    const int level = lattice.networkLevel();
    const auto basins =
        basinsUnder(*source_.landscape, lattice.patchAround(box, level), level, sharedCpu());
    ASSERT_GT(basins.size(), 2U);
    for (const auto& basin : basins) {
      const auto rivers = riversOf(source_, *basin, sharedCpu());
      for (const RiverNode& node : rivers->nodes) {
        const Vec2 place = lattice.boxOf(rivers->patch).low + node.place;
        if (overlaps(box, {place, place})) visit(*rivers, node, place);
      }
    }
  }

  std::vector<float> outputAt(int output, const std::vector<Vec2>& places) const {
    return sharedCpu().sampleAt(Program(carved_.sibling(output)), places);
  }

 private:
  ShedRiverSource source_;
  Field carved_;
};

TEST_P(ShedRivers, OnlyFallAndWidenAndNeverCross) {
  std::map<std::pair<int, int>, std::vector<RiverStretch>> squares;
  forEachNode([&](const BasinRivers& rivers, const RiverNode& node, Vec2 place) {
    if (node.downstream < 0) return;
    const RiverNode& below = rivers.nodes[node.downstream];
    ASSERT_LE(below.level, node.level);
    ASSERT_GE(below.halfWidth, node.halfWidth);
    const Vec2 from = place - GetParam().center;
    const Vec2 to = from + (below.place - node.place);
    const auto square = [](double metres) { return static_cast<int>(std::floor(metres / 40)); };
    for (int y = square(std::min(from.y, to.y)); y <= square(std::max(from.y, to.y)); ++y) {
      for (int x = square(std::min(from.x, to.x)); x <= square(std::max(from.x, to.x)); ++x) {
        squares[{x, y}].push_back({from, to});
      }
    }
  });
  ASSERT_GT(squares.size(), 500U);

  const auto straddles = [](const RiverStretch& line, const RiverStretch& other) {
    const double first = cross(line.to - line.from, other.from - line.from);
    const double second = cross(line.to - line.from, other.to - line.from);
    return std::min(first, second) < -1e-4 && std::max(first, second) > 1e-4;
  };
  for (const auto& [square, stretches] : squares) {
    for (const RiverStretch& one : stretches) {
      for (const RiverStretch& other : stretches) {
        ASSERT_FALSE(straddles(one, other) && straddles(other, one))
            << one.from.x << ", " << one.from.y;
      }
    }
  }
}

TEST_P(ShedRivers, AreWetThroughoutAndEndInTheSeaOrALake) {
  std::vector<Vec2> places;
  std::vector<Vec2> nextPlaces;
  int mouths = 0;
  forEachNode([&](const BasinRivers& rivers, const RiverNode& node, Vec2 place) {
    places.push_back(place);
    nextPlaces.push_back(
        node.downstream < 0 ? place : place + (rivers.nodes[node.downstream].place - node.place));
    if (node.downstream >= 0) return;
    ++mouths;
    // The first level is the sea's.
    EXPECT_THAT(rivers.lakeLevels, testing::Contains(static_cast<float>(node.level)))
        << place.x << ", " << place.y;
  });
  EXPECT_GT(mouths, 0);

  const std::vector<float> ground = outputAt(0, places);
  const std::vector<float> water = outputAt(1, places);
  const std::vector<float> nextWater = outputAt(1, nextPlaces);
  WorstPlace driest;
  WorstPlace rise;
  for (std::size_t i = 0; i < places.size(); ++i) {
    driest.consider(ground[i] - water[i], places[i]);
    rise.consider(nextWater[i] - water[i], places[i]);
  }
  EXPECT_LT(driest, 1e-6);
  EXPECT_LT(rise, 0.05);
}

INSTANTIATE_TEST_SUITE_P(Watersheds, ShedRivers,
                         testing::Values(RiverCountry{1, 100, {}},
                                         RiverCountry{2, 600, {9.9e8, 9.9e8}},
                                         RiverCountry{3, 180, {-4e8, 1e6}}),
                         testing::PrintToStringParamName());

TEST(RiversAfterWatersheds, KeepToTheirBanksAndTearNothing) {
  for (const char* preset : {"alps", "coastlands"}) {
    Recipe recipe = *findPreset(preset);
    const Plan plan(recipe);
    applyAssignment(recipe, "rivers.enabled=false");
    // The corners of windows and of tiles lie in it.
    const Raster raster({3000, -3000}, 7000, 260, 260);
    EXPECT_LT(worstOverhang(raster, plan.program("water_level"), plan.program("height")), 0.05)
        << preset;
    EXPECT_LT(worstTear(raster, plan.program("height"), Plan(recipe).program("height")), 0.05)
        << preset;
  }
}

TEST(RiversAfterWatersheds, FollowTheLayersInBetween) {
  const auto waterWith = [](double lift) {
    const Plan plan(newRecipeOfLayers(
        fmt::format(R"({{"type": "noise", "fractal": "ridged", "wavelength": 8000}},
        {{"type": "watersheds", "cell_size": 64}}, {{"type": "constant", "value": {}}}, {{"type": "rivers"}})",
                    lift)));
    return valuesOn(Raster({}, 5000, 200, 200), plan.program("water_level"));
  };
  EXPECT_NEAR(std::ranges::max(waterWith(130)) - std::ranges::max(waterWith(30)), 100, 0.01);
}

TEST(RiversAfterWatersheds, RunOnToAShoreThatLaterLayersHaveMoved) {
  const Plan plan(newRecipeOfLayers(
      R"({"type": "constant", "value": -300}, {"type": "shape", "radius": 3000, "elevation": 1500},
      {"type": "watersheds", "cell_size": 16}, {"type": "constant", "value": 150}, {"type": "rivers", "width": 40})"));
  const Raster raster({}, 5600, 800, 800);
  const std::vector<bool> joined =
      waterJoinedTo(raster, plan, [](Vec2 place) { return length(place) > 3500; });
  const std::vector<float> water = valuesOn(raster, plan.program("water_level"));
  float highest = 0;
  for (std::size_t i = 0; i < water.size(); ++i)
    highest = std::max(highest, joined[i] ? water[i] : 0);
  EXPECT_GT(highest, 160);
}

TEST(RiversAfterWatersheds, DrainTheLandOnlyOnce) {
  const auto plan = [] {
    return Plan(newRecipeOfLayers(
        R"({"type": "noise"}, {"type": "watersheds"}, {"type": "rivers"}, {"type": "rivers"})"));
  };
  EXPECT_THAT(
      plan, testing::ThrowsMessage<InputError>(testing::HasSubstr("has drained these watersheds")));
}

}  // namespace
}  // namespace skerry
