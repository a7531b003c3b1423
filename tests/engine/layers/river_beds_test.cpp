// The table and the river_beds kernel, on networks that no drainage made.

#include <gtest/gtest.h>

#include "engine/layers/image.h"
#include "engine/layers/rivers/river_table.h"
#include "support/river_checks.h"

namespace skerry {
namespace {

constexpr double bedCell = 10;
// Its lake lies across x = 0 on ground that is 200 m high.
constexpr float bedLakeLevel = 201;

class GivenBakes final : public PassSource {
 public:
  explicit GivenBakes(std::vector<BakeCache::Pointer> bakes) : bakes_(std::move(bakes)) {}

  std::uint64_t hash() const override { return 1; }
  void forEachPass(const Samples&, double, const CpuBackend&,
                   const std::function<void(const Pass&)>& run) const override {
    for (const BakeCache::Pointer& bake : bakes_) run(RiverBake::passOf(bake, {0.15, 0.45}));
  }

 private:
  std::vector<BakeCache::Pointer> bakes_;
};

// `nodes` have places in the world.
BakeCache::Pointer bakeOfSquare(const Region& square, std::vector<RiverNode> nodes, bool hasLake) {
  constexpr int apron = 2;
  const int side = static_cast<int>(2 * square.radius / bedCell) + 2 * apron;
  RiverNetwork network{.cellMetres = bedCell,
                       .ground = SquareGrid<Ground>(side, Ground::Land),
                       .lakes = {{0, bedLakeLevel}, SquareGrid<int>(side)},
                       .nodes = std::move(nodes),
                       .apronCells = apron};
  for (RiverNode& node : network.nodes) node.place = node.place - square.box().low;
  for (int cell = 0; hasLake && cell < side * side; ++cell) {
    const int row = cell / side;
    const Vec2 place =
        square.box().low + Vec2{cell % side + 0.5 - apron, row + 0.5 - apron} * bedCell;
    // Part of its border lies on x = 0.
    network.lakes.pools[cell] = length(place - Vec2{-35, -120}) < 45 ? 1 : 0;
  }
  return std::make_shared<RiverBake>(square, network);
}

Field bedsOn(const Field& ground, std::vector<BakeCache::Pointer> bakes) {
  const Field zero = constantField(0);
  return makeField({.kernel = &kernels::river_beds::kernel,
                    .inputs = {ground, zero, zero, zero},
                    .outputCount = 4,
                    .passes = std::make_shared<GivenBakes>(std::move(bakes))});
}

// A winding river that falls eastward by `grade`, and a brook that falls as fast to join it. They
// are `lift` above 200 m at the origin.
std::vector<RiverNode> windingRivers(double grade, double lift) {
  std::vector<RiverNode> nodes;
  for (int i = 0; i <= 100; ++i) {
    const double x = 300 - 6.0 * i;
    nodes.push_back({{x, 15 * std::sin(x / 30)}, 200 + lift - grade * x, 7, 40, i - 1});
  }
  for (int i = 1; i <= 40; ++i) {
    const Vec2 place{-3.0 * i, 4.0 * i};
    nodes.push_back({place, 200 + lift - grade * place.x, 0.8, 8, i == 1 ? 50 : 99 + i});
  }
  return nodes;
}

// Rough ground, at 200 m on average, that falls eastward by `grade`.
Field roughSlope(double grade) {
  class Slope final : public ImageSource {
   public:
    explicit Slope(double rise) : rise_(static_cast<float>(rise)) {}
    std::shared_ptr<const Image> load(const std::string&, const ImageOptions&) override {
      const std::vector<float> values{200 + rise_, 200 - rise_, 200 + rise_, 200 - rise_};
      return std::make_shared<const Image>(2, 2, values, ImageUnit::Metres);
    }

   private:
    float rise_;
  } slope(grade * 500);
  return Plan(recipeOfLayers(R"({"type": "image", "path": "slope", "extent": 1000},
      {"type": "noise", "wavelength": 25, "amplitude": 1, "octaves": 2})"),
              &slope)
      .field("height");
}

TEST(RiverBeds, HoldTheirWaterOnUnbrokenGroundWhetherSteepSunkOrRaised) {
  const Raster raster({}, 390, 261, 261);
  for (const auto& [grade, lift] :
       {std::pair(0.3, 0.0), {0.3, 2.0}, {0.3, -6.0}, {0.002, 2.0}, {0.002, -6.0}}) {
    SCOPED_TRACE(fmt::format("grade {}, lift {}", grade, lift));
    const std::vector<RiverNode> nodes = windingRivers(grade, lift);
    const Field ground = roughSlope(grade);
    const Field beds = bedsOn(ground, {bakeOfSquare({.radius = 200}, nodes, false)});
    const Program height(beds);
    const Program water(beds.sibling(1));
    EXPECT_LT(worstTear(raster, height, Program(ground)), 0.01);
    EXPECT_LT(worstOverhang(raster, water, height), 0.01);

    for (const RiverNode& node : nodes) {
      if (std::abs(node.place.x) >= 200) continue;
      ASSERT_NEAR(samplerOf(water)({node.place})[0], node.level, 0.01);
      ASSERT_LT(samplerOf(height)({node.place})[0], node.level - 0.2);
    }
    // No water lies outside the channels.
    const std::vector<Vec2> places = placesOn(raster);
    const std::vector<float> levels = samplerOf(water)(places);
    const std::vector<float> heights = samplerOf(height)(places);
    for (std::size_t i = 0; i < places.size(); ++i) {
      if (levels[i] <= heights[i]) continue;
      ASSERT_TRUE(
          std::any_of(nodes.begin(), nodes.end(),
                      [&](const RiverNode& node) {
                        return length(node.place - places[i]) < length(Vec2{node.halfWidth, 3.5});
                      }))
          << places[i].x << ", " << places[i].y;
    }
  }
}

TEST(RiverBeds, ASteepStreamIsAnEvenSlopeFromBankToBank) {
  std::vector<RiverNode> nodes;
  for (int i = 0; i <= 40; ++i) nodes.push_back({{200 - 10.0 * i, 0}, 139 + 3.0 * i, 5, 20, i - 1});
  const Field beds = bedsOn(roughSlope(0.3), {bakeOfSquare({.radius = 100}, nodes, false)});
  const std::vector<Vec2> places = placesOn(Raster({}, 100, 201, 21));
  const std::vector<float> water = samplerOf(Program(beds.sibling(1)))(places);
  for (std::size_t i = 0; i < places.size(); ++i) {
    ASSERT_NEAR(water[i], 199 - 0.3 * places[i].x, 0.01) << places[i].x << ", " << places[i].y;
  }
}

TEST(RiverBeds, FourSquaresGiveWhatOneLargeSquareDoes) {
  const std::vector<RiverNode> nodes = windingRivers(0.05, -1);
  const Field ground = roughSlope(0);
  const Field whole = bedsOn(ground, {bakeOfSquare({.radius = 190}, nodes, true)});
  std::vector<BakeCache::Pointer> quarters;
  for (const Vec2 center : {Vec2{-95, -95}, Vec2{95, -95}, Vec2{-95, 95}, Vec2{95, 95}}) {
    quarters.push_back(bakeOfSquare({center, 95}, nodes, true));
  }
  const Field tiled = bedsOn(ground, quarters);
  // Samples lie on the borders, in the corners, and one unit of position short of the borders.
  for (const double shift : {0.0, -1 / unitsPerMetre}) {
    const Raster raster({shift, shift}, 376, 377, 377);
    for (int output = 0; output < 4; ++output) {
      const std::vector<float> expected = valuesOn(raster, Program(whole.sibling(output)));
      const std::vector<float> found = valuesOn(raster, Program(tiled.sibling(output)));
      const std::vector<float> heights = valuesOn(raster, Program(whole));
      for (std::size_t i = 0; i < found.size(); ++i) {
        // Underground, rounding decides on which side of a step in the level a sample falls.
        if (output == 1 && std::max(found[i], expected[i]) < heights[i]) continue;
        if (output == 2 && std::min(found[i], expected[i]) == 0) continue;
        ASSERT_NEAR(found[i], expected[i], 2e-3) << "output " << output << ", sample " << i;
      }
    }
  }
  EXPECT_EQ(samplerOf(Program(tiled.sibling(1)))({{0, -120}})[0], bedLakeLevel);
}

TEST(RiverBeds, ASquareOwnsItsWestAndSouthEdgesOnly) {
  const Field beds = bedsOn(constantField(200), {bakeOfSquare({.radius = 100}, {}, false)});
  const double unit = 1 / unitsPerMetre;
  const std::vector<float> inland = samplerOf(Program(beds.sibling(3)))(
      {{-100, -100}, {100 - unit, 100 - unit}, {100, 0}, {0, 100}, {-100 - unit, 0}});
  EXPECT_EQ(inland, (std::vector<float>{1, 1, 0, 0, 0}));
}

}  // namespace
}  // namespace skerry
