#include "view3d/view_camera.h"

#include <gtest/gtest.h>

#include <glm/geometric.hpp>

#include "engine/core/hash.h"
#include "view3d/landscape.h"

namespace skerry {
namespace {

constexpr int pictureHeight = 720;
constexpr std::array<CameraMode, 3> cameraModes = {CameraMode::Orbit, CameraMode::Fly,
                                                   CameraMode::Walk};

ViewCamera cameraOver(const Formula& landscape, const ViewSettings& settings) {
  ViewCamera camera([landscape](Vec2 place, double) { return landscape(place).height; });
  camera.setSettings(settings);
  camera.lookAt({100, 200}, 600);
  return camera;
}

Spot levelGround(Vec2 /*place*/) {
  return {50};
}

TEST(ViewCamera, TravelsAlikeAtAnyFrameRate) {
  for (const CameraMode mode : cameraModes) {
    const auto eyeAfterTwoSeconds = [&](int framesPerSecond) {
      ViewCamera camera = cameraOver(rollingHills, {.mode = mode});
      for (int frame = 0; frame < 2 * framesPerSecond; ++frame) {
        camera.advance({.seconds = 1.0 / framesPerSecond, .forward = 1, .right = 0.5, .up = 0.3},
                       pictureHeight);
      }
      return camera.pose().eye;
    };
    const double travelled = glm::distance(eyeAfterTwoSeconds(0), eyeAfterTwoSeconds(240));
    EXPECT_GT(travelled, 5);
    EXPECT_LT(glm::distance(eyeAfterTwoSeconds(5), eyeAfterTwoSeconds(240)), travelled / 500);
  }
}

TEST(ViewCamera, NeverGoesUnderTheGround) {
  Random random(3);
  ViewCamera camera = cameraOver(rollingHills, {});
  for (int frame = 0; frame < 3000; ++frame) {
    if (frame % 100 == 0) {
      camera.setSettings(
          {.mode = cameraModes[random.below(3)], .exaggeration = random.uniform(0.1, 10)});
    }
    camera.advance({random.uniform(0, 0.2),
                    random.uniform(-1, 1),
                    random.uniform(-1, 1),
                    random.uniform(-1, 0.2),
                    frame % 7 == 0,
                    {random.uniform(-90, 90), random.uniform(-90, 90)},
                    {random.uniform(-50, 50), random.uniform(-50, 50)},
                    random.uniform(-1, 2)},
                   pictureHeight);
    const WorldPoint eye = camera.viewpoint().eye;
    ASSERT_GT(eye.height, rollingHills(eye.position).height + 0.1) << "frame " << frame;
  }
}

TEST(ViewCamera, WalksAtEyeHeightWhereverItLooks) {
  ViewCamera camera = cameraOver(rollingHills, {.mode = CameraMode::Walk});
  camera.turnTo(90, 60);
  camera.advance({.seconds = 0.4, .forward = 1, .up = 1}, pictureHeight);
  const WorldPoint eye = camera.viewpoint().eye;
  EXPECT_NEAR(eye.position.x, 102, 1e-9);
  EXPECT_NEAR(eye.position.y, 200, 1e-9);
  EXPECT_NEAR(eye.height, rollingHills(eye.position).height + 1.7, 1e-9);
}

TEST(ViewCamera, ReadsBackWhatItWasToldToLookAt) {
  for (const CameraMode mode : cameraModes) {
    ViewCamera camera = cameraOver(rollingHills, {.mode = mode});
    camera.advance({.seconds = 0.1, .forward = 1}, pictureHeight);
    camera.lookAt({-9e8, 12345.5}, 4000);
    EXPECT_EQ(camera.viewpoint().center, (Vec2{-9e8, 12345.5}));
    EXPECT_NEAR(camera.viewpoint().extentMetres, 4000, 1e-6);
  }
}

TEST(ViewCamera, KeepsItsPlaceBetweenOrbitAndFlight) {
  ViewCamera camera = cameraOver(levelGround, {});
  const glm::dvec3 eye = camera.pose().eye;
  camera.setSettings({.mode = CameraMode::Fly});
  camera.advance({.dragPixels = {100, 0}}, pictureHeight);
  EXPECT_EQ(camera.pose().eye, eye);
  camera.setSettings({.mode = CameraMode::Orbit});
  EXPECT_LT(glm::distance(camera.pose().eye, eye), 5);
}

TEST(ViewCamera, PansTheGroundWithThePointer) {
  ViewCamera camera = cameraOver(levelGround, {});
  camera.turnTo(0, -90);
  camera.advance({.panPixels = {72, 36}}, pictureHeight);
  EXPECT_NEAR(camera.viewpoint().center.x, 100 - 60, 1e-6);
  EXPECT_NEAR(camera.viewpoint().center.y, 200 + 30, 1e-6);
}

TEST(ViewCamera, StopsAtTheEdgeOfTheWorld) {
  for (const CameraMode mode : cameraModes) {
    ViewCamera camera = cameraOver(levelGround, {.mode = mode});
    camera.lookAt({0, 1e9 - 1}, 600);
    for (int frame = 0; frame < 20; ++frame) {
      camera.advance({.seconds = 0.5, .forward = 1, .fast = true}, pictureHeight);
    }
    EXPECT_EQ(camera.viewpoint().center.y, 1e9);
  }
}

}  // namespace
}  // namespace skerry
