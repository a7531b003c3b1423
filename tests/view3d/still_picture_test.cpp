#include "view3d/still_picture.h"

#include <gtest/gtest.h>

#include "engine/core/error.h"
#include "engine/recipe/plan.h"
#include "engine/recipe/recipe_json.h"
#include "platform/gl_context.h"
#include "view3d/chunk_shade.h"
#include "view3d/ground_looks.h"
#include "view3d/landscape.h"
#include "view3d/view_camera.h"

namespace skerry {
namespace {

/// A plain at 50 m, then these layers.
Recipe plainWith(const std::string& layers) {
  return parseRecipe(R"({"skerry": 1, "layers": [{"type": "constant", "value": 50})" + layers +
                     "]}");
}

std::string wholly(const std::string& material) {
  return R"(, {"type": "constant", "value": 1, "output": "material_)" + material + R"("})";
}

class StillPicture : public testing::Test {
 protected:
  Picture draw(Recipe recipe, std::initializer_list<const char*> camera,
               std::shared_ptr<const Backend> backend = std::make_shared<CpuBackend>()) const {
    applyAssignment(recipe, "camera.haze=0");
    for (const char* key : camera) applyAssignment(recipe, std::string("camera.") + key);
    return drawStill(Plan(recipe), std::move(backend),
                     {StoredView(recipe, settings), 121, 80, tileSide});
  }

  /// The mean over bytes.
  static double apart(const Picture& a, const Picture& b) {
    double sum = 0;
    for (std::size_t index = 0; index < a.bytes.size(); ++index)
      sum += std::abs(a.bytes[index] - b.bytes[index]);
    return sum / static_cast<double>(a.bytes.size());
  }

  static double brightness(const Picture& picture) {
    return apart(picture, {.bytes = std::vector<std::uint8_t>(picture.bytes.size())});
  }

  ViewSettings settings;
  int tileSide = 2048;

 private:
  std::unique_ptr<GlContext> context_ = makeHeadlessContext();
};

TEST_F(StillPicture, IsTheSameInTilesEvenWhereWaterMirrorsAnotherTile) {
  const auto island = std::make_shared<LandscapeBackend>("island", [](Vec2 place) {
    return Spot{500 - length(place), 0, 0x303030};
  });
  const auto camera = {"center=0,-1400", "eye_height=20", "pitch=0"};
  const Picture whole = draw({}, camera, island);
  tileSide = 50;
  EXPECT_LT(apart(whole, draw({}, camera, island)), 1);
}

TEST_F(StillPicture, ReportsTerrainThatCannotBeMade) {
  const auto broken =
      std::make_shared<LandscapeBackend>("broken", [](Vec2) -> Spot { throw Failure("no"); });
  EXPECT_THROW(draw({}, {}, broken), Failure);
}

TEST_F(StillPicture, GivesMaterialsTheirOwnLooksUnlessItIsPlain) {
  const auto camera = {"eye_height=2", "pitch=-70"};
  std::vector<Picture> pictures;
  for (const char* material : {"rock", "scree", "sand", "grass"}) {
    const Picture picture = draw(plainWith(wholly(material)), camera);
    for (const Picture& other : pictures) EXPECT_GT(apart(picture, other), 4) << material;
    pictures.push_back(picture);
  }
  settings.plain = true;
  const Picture plain = draw(plainWith(wholly("scree")), camera);
  for (std::size_t index = 0; index < plain.bytes.size(); ++index)
    ASSERT_NEAR(plain.bytes[index], plain.bytes[index % 3], 1);
}

TEST_F(StillPicture, GuessesRockOnlyWhereTheRecipeNamesNoMaterial) {
  const auto cliff = std::make_shared<LandscapeBackend>("cliff", [](Vec2 place) {
    return Spot{1e6 + 1.5 * place.x, 0, 0x409030};
  });
  const auto greenLead = [&](const Recipe& recipe) {
    const Picture picture = draw(recipe, {"distance=6000", "pitch=-90", "field_of_view=10"}, cliff);
    return picture.bytes[3 * (40 * 121 + 60) + 1] - picture.bytes[std::size_t{3} * (40 * 121 + 60)];
  };
  EXPECT_LT(greenLead({}), 25);
  EXPECT_GT(greenLead(plainWith(wholly("grass"))), 40);
  settings.plain = true;
  EXPECT_GT(greenLead({}), 40);
}

TEST_F(StillPicture, ShowsAForestAsDarkFromAfarAsItsTreesAre) {
  const Recipe forest =
      plainWith(R"(, {"type": "scatter", "habitat": "anywhere", "patchiness": 0})");
  const auto near = {"distance=900", "pitch=-40", "field_of_view=10"};
  const auto far = {"distance=20000", "pitch=-40", "field_of_view=10"};
  const double bare = brightness(draw(plainWith(""), far));
  const double trees = brightness(draw(forest, near));
  EXPECT_GT(bare - trees, 25);
  EXPECT_NEAR(brightness(draw(forest, far)), trees, 6);
  settings.plain = true;
  EXPECT_NEAR(brightness(draw(forest, far)), bare, 4);
}

TEST(TreeShadows, FallAwayFromTheSunAndFartherWhenItIsLow) {
  const ChunkRelief level = chunkOf([](Vec2) { return Spot{10}; }, {0}).relief;
  ChunkWoods woods{{{{32, 32}, 10, 10, ItemForm::Broadleaf}}};
  woods.canopy.resize(std::size_t{chunkSide} * chunkSide);
  const auto shadeAt = [&](double azimuth, double elevation, int east, int north) {
    const ShadeLight light{ViewPose{{}, azimuth, elevation}.forward()};
    return shadeChunk(woods, level, 0.5, light)[(64 + 2 * north) * chunkSide + 64 + 2 * east][0];
  };
  // The middle of the crown is 6 m up.
  EXPECT_EQ(shadeAt(270, 45, 6, 0), 255);
  EXPECT_EQ(shadeAt(270, 45, -6, 0), 0);
  EXPECT_EQ(shadeAt(270, 45, 17, 0), 0);
  EXPECT_EQ(shadeAt(270, 20, 17, 0), 255);
  EXPECT_EQ(shadeAt(0, 45, 0, -6), 255);
  EXPECT_EQ(shadeAt(0, 90, 0, 0), 255);
}

TEST(GroundLooks, GoByTheWordsInAName) {
  EXPECT_EQ(lookOfMaterial("material_wet_sand"), GroundLook::Sand);
  EXPECT_EQ(lookOfMaterial("material_sandstone"), GroundLook::Rock);
  EXPECT_EQ(lookOfMaterial("material_town"), GroundLook::Soil);
}

TEST(StoredViews, BringTheEyeBackInEveryMode) {
  const auto ground = [](Vec2 place, double) { return rollingHills(place).height; };
  for (const CameraMode mode : {CameraMode::Orbit, CameraMode::Fly, CameraMode::Walk}) {
    const ViewSettings settings{.mode = mode, .fieldOfViewDegrees = 70};
    ViewCamera camera(ground);
    camera.setSettings(settings);
    camera.lookAt({300, -200}, 900);
    camera.turnTo(115, -25);
    camera.advance({.seconds = 0.2, .forward = 1}, 100);

    const Recipe recipe{.camera = cameraSection(camera.viewpoint(), settings)};
    ViewCamera other(ground);
    StoredView(recipe, {}).aim(other);
    for (int axis = 0; axis < 3; ++axis) {
      EXPECT_NEAR(other.pose().eye[axis], camera.pose().eye[axis], 0.03);
      EXPECT_NEAR(other.pose().forward()[axis], camera.pose().forward()[axis], 1e-3);
    }
  }
}

}  // namespace
}  // namespace skerry
