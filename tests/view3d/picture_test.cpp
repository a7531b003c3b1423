#include "engine/recipe/presets.h"
#include "engine/recipe/recipe_json.h"
#include "view3d/view_fixture.h"

namespace skerry {
namespace {

/// A plain whose levels of detail are dark and light by turns.
class StripedLevels final : public Backend {
 public:
  std::string name() const override { return "striped"; }
  void run(const Program& /*program*/, const Samples& samples, std::span<float* const> outputs,
           double detailMetres) const override {
    const bool isLight = std::ilogb(detailMetres) % 2 == 0;
    std::fill_n(outputs[0], samples.count(), 10.0F);
    std::fill_n(outputs[1], samples.count(), 0.0F);
    std::fill_n(outputs[2], samples.count(), isLight ? float{0xA0A0A0} : float{0x303030});
  }
};

class ViewPicture : public TerrainViewTest {
 protected:
  /// In the lower half, which is below the horizon of a level camera.
  static std::ptrdiff_t holes(const Picture& picture) {
    return std::count_if(picture.begin() + std::ptrdiff_t{height / 2 + 1} * width, picture.end(),
                         [](Color color) {
                           // Even one sample in eight tints a pixel this much.
                           return std::min(color.red, color.blue) > color.green + 24;
                         });
  }
};

TEST_F(ViewPicture, ShowsScatteredTrees) {
  const auto withDensity = [&](double density) {
    Recipe recipe = parseRecipe(R"({"skerry": 1, "layers": [{"type": "constant", "value": 50},
        {"type": "scatter", "habitat": "anywhere", "patchiness": 0}]})");
    recipe.layers[1].settings.set("density", density);
    view.setTerrain(Plan(recipe), std::make_shared<CpuBackend>());
    view.setSettings(settings);
    view.lookAt({0, 0}, 150);
    return settle();
  };
  const Picture bare = withDensity(0);
  EXPECT_GT(difference(withDensity(1), bare), 10);
  EXPECT_LT(difference(withDensity(0), bare), 0.5);
}

TEST_F(ViewPicture, HasNoCracksBelowTheHorizon) {
  settings.backdrop = magenta;
  settings.mode = CameraMode::Fly;
  view.setTerrain(Plan(*findPreset("landmass")), std::make_shared<CpuBackend>());
  for (const double extent : {30.0, 900.0, 5000.0}) {
    view.setSettings(settings);
    view.lookAt({extent, -3 * extent}, extent);
    view.turnTo(extent, -20);
    settle();
    view.advance({.seconds = 0.1, .up = 1});
    view.turnTo(extent + 100, 0);
    // Coarse chunks stand in, beside fine ones, until the turn has been caught up with.
    while (!view.settled()) {
      awaitNeed();
      EXPECT_EQ(holes(frame()), 0);
    }
  }
  view.turnTo(0, 80);
  EXPECT_EQ(settle().back(), magenta);
}

TEST_F(ViewPicture, BlendsOneLevelIntoTheNext) {
  view.setTerrain(Plan(Recipe{}), std::make_shared<StripedLevels>());
  lookDown();
  view.lookAt({0, 0}, 8000);
  std::vector<int> greens;
  for (int notch = 0; notch < 32; ++notch) {
    greens.push_back(colorAt(settle(), {0, 0}).green);
    view.advance({.wheel = -0.16});
  }
  const auto [darkest, lightest] = std::minmax_element(greens.begin(), greens.end());
  EXPECT_GT(*lightest - *darkest, 80);
  for (std::size_t index = 1; index < greens.size(); ++index) {
    EXPECT_LT(std::abs(greens[index] - greens[index - 1]), (*lightest - *darkest) / 4);
  }
}

TEST_F(ViewPicture, IsAsSteadyAtTheEdgeOfTheWorld) {
  settings.mode = CameraMode::Walk;
  const auto stroll = [&](Vec2 origin) {
    show([origin](Vec2 place) { return rollingHills(place - origin); });
    view.setSettings(settings);
    view.lookAt(origin + Vec2{40.123, 7.456}, 100);
    view.turnTo(130, -15);
    const Picture before = settle();
    view.advance({.seconds = 0.01, .right = 1});
    return std::pair{before, settle()};
  };
  const auto [homeBefore, homeAfter] = stroll({0, 0});
  // A whole number of root chunks, so that both places are sampled alike.
  const auto [farBefore, farAfter] = stroll({15258 * 65536.0, -15258 * 65536.0});
  EXPECT_GT(difference(homeBefore, homeAfter), 0.5) << "a step of 5 cm shows";
  EXPECT_LT(difference(homeBefore, farBefore), 0.05);
  EXPECT_LT(difference(homeAfter, farAfter), 0.05);
}

TEST_F(ViewPicture, CastsShadowsAwayFromTheSun) {
  show(coneOnPlain);
  lookDown();
  settings.sunElevationDegrees = 20;
  for (const auto& [azimuth, away] :
       {std::pair{270.0, Vec2{800, 0}}, {0.0, {0, -800}}, {135.0, {-570, 570}}}) {
    settings.sunAzimuthDegrees = azimuth;
    const Picture picture = settle();
    const int sunlit = colorAt(picture, away * -1).green;
    EXPECT_LT(colorAt(picture, away).green, 0.75 * sunlit) << azimuth;
    // The shadow is 500 m / tan 20° = 1374 m long.
    EXPECT_NEAR(colorAt(picture, away * 1.9).green, sunlit, 8) << azimuth;
  }
  settings.shadows = false;
  const Picture picture = settle();
  EXPECT_NEAR(colorAt(picture, {-570, 570}).green, colorAt(picture, {570, -570}).green, 8);
}

TEST_F(ViewPicture, LeavesASunlitSlopeFreeOfShadow) {
  show([](Vec2 place) { return Spot{5000 + 0.1 * place.x + 0.05 * place.y}; });
  lookDown();
  settings.sunElevationDegrees = 10;
  settings.sunAzimuthDegrees = 77;
  const Picture shadowed = settle();
  settings.shadows = false;
  EXPECT_EQ(difference(shadowed, settle()), 0);
}

TEST_F(ViewPicture, PutsWaterWhereItLiesAboveTheGround) {
  // The land rises out of the sea at x = -400, and holds a lake in the north-east.
  show([](Vec2 place) {
    const double fromLake = length(place - Vec2{1000, 800});
    if (fromLake < 340) return Spot{40 + fromLake / 15, 60, 0xB08060};
    return Spot{(place.x + 400) / 20, 0, 0xB08060};
  });
  lookDown();
  const Picture picture = settle();
  const auto isWater = [&](Vec2 place) {
    return colorAt(picture, place).blue > colorAt(picture, place).red;
  };
  EXPECT_TRUE(isWater({-500, 0}));
  EXPECT_FALSE(isWater({-360, 0}));
  EXPECT_TRUE(isWater({1000, 800}));
  EXPECT_FALSE(isWater({1000, -800}));
  EXPECT_GT(colorAt(picture, {-500, 0}).green, colorAt(picture, {-2000, 0}).green + 20)
      << "deep water is darker";
  EXPECT_NEAR(view.pick({20, 80})->height, 0, 0.5);
  EXPECT_NEAR(view.pick({170, 40})->height, 60, 0.5);
}

TEST_F(ViewPicture, BaresRockOnSteepGround) {
  show([](Vec2 place) { return Spot{10 + std::clamp(place.x * 1.5, 0.0, 600.0), 0, 0x409030}; });
  lookDown();
  const Picture picture = settle();
  EXPECT_GT(colorAt(picture, {-600, 0}).green, colorAt(picture, {-600, 0}).red + 40);
  EXPECT_LT(colorAt(picture, {200, 0}).green, colorAt(picture, {200, 0}).red + 15);
}

TEST_F(ViewPicture, ShowsEverySetting) {
  show(rollingHills);
  view.lookAt({0, 0}, 3000);
  const ViewSettings plain = settings;
  const Picture before = settle();
  for (const auto& change : std::initializer_list<std::function<void()>>{
           [&] { settings.wireframe = true; }, [&] { settings.haze = 1; },
           [&] { settings.exaggeration = 3; }, [&] { settings.sunElevationDegrees = 3; }}) {
    change();
    EXPECT_GT(difference(before, settle()), 2);
    settings = plain;
  }
  EXPECT_LT(difference(before, settle()), 0.01);
}

TEST_F(ViewPicture, PicksTrueHeightsUnderExaggeration) {
  settings.exaggeration = 2;
  show(coneOnPlain);
  view.lookAt({0, 0}, 1500);
  view.turnTo(0, -5);
  settle();
  const WorldPoint flank = view.pick({130, 120}).value();
  EXPECT_GT(flank.position.x, 50);
  EXPECT_LT(flank.position.y, -50);
  EXPECT_NEAR(flank.height, coneOnPlain(flank.position).height, 15);
  EXPECT_FALSE(view.pick({10, 10}));
  EXPECT_FALSE(view.pick({-1, 150}));
}

}  // namespace
}  // namespace skerry
