#include "map/map_camera.h"

#include <gtest/gtest.h>

namespace skerry {
namespace {

MapCamera cameraAt(Vec2 center) {
  MapCamera camera;
  camera.resize({800, 600});
  camera.frame(center, 1200);
  return camera;
}

TEST(MapCamera, NorthIsUpAndEastIsRight) {
  const MapCamera camera = cameraAt({100, 200});
  EXPECT_EQ(camera.toWorld({800, 0}), (Vec2{900, 800}));
  EXPECT_EQ(camera.toPixel({900, 800}), (Vec2{800, 0}));
}

TEST(MapCamera, ZoomKeepsTheGroundUnderThePointerEvenFarOut) {
  MapCamera camera = cameraAt({9e8, -9e8});
  const Vec2 ground = camera.toWorld({130, 470});
  for (int notch = 0; notch < 60; ++notch) camera.zoomAbout({130, 470}, 1.25);
  EXPECT_EQ(camera.metresPerPixel(), MapCamera::leastMetresPerPixel);
  EXPECT_LT(length(camera.toPixel(ground) - Vec2{130, 470}), 0.01);
}

TEST(MapCamera, TheGroundFollowsADrag) {
  MapCamera camera = cameraAt({});
  const Vec2 ground = camera.toWorld({100, 100});
  camera.drag({30, -70});
  EXPECT_EQ(camera.toPixel(ground), (Vec2{130, 30}));
}

TEST(MapCamera, WalkingSpeedDependsOnNeitherFrameRateNorDirection) {
  for (const int framesPerSecond : {4, 60, 500}) {
    for (const Vec2 direction : {Vec2{0, 1}, Vec2{-1, 1}}) {
      MapCamera camera = cameraAt({});
      for (int i = 0; i < framesPerSecond; ++i) camera.walk(direction, 400, 1.0 / framesPerSecond);
      EXPECT_NEAR(length(camera.center()), 800, 1e-6);
    }
  }
}

TEST(MapCamera, StopsAtTheEdgeOfTheWorld) {
  MapCamera camera = cameraAt({1e9 - 1, 0});
  camera.walk({1, 0}, 400, 1);
  EXPECT_EQ(camera.center(), (Vec2{1e9, 0}));
}

}  // namespace
}  // namespace skerry
