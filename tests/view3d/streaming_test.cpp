#include <future>

#include "engine/core/error.h"
#include "support/editor_fixture.h"
#include "view3d/view_fixture.h"

namespace skerry {
namespace {

using ViewStreaming = TerrainViewTest;

Formula plainAt(double metres) {
  return [metres](Vec2) { return Spot{metres}; };
}

TEST_F(ViewStreaming, RestsOnceSettled) {
  EXPECT_FALSE(view.pick({1, 1}));
  settle();
  const Plan plan{Recipe{}};
  const auto backend = std::make_shared<LandscapeBackend>("plain", plainAt(5));
  view.setTerrain(plan, backend);
  EXPECT_TRUE(view.needsFrame());
  settle();
  view.setTerrain(plan, backend);
  view.setSettings(settings);
  view.advance({.seconds = 1});
  EXPECT_FALSE(view.needsFrame());
  view.advance({.wheel = 1});
  EXPECT_TRUE(view.needsFrame());
}

TEST_F(ViewStreaming, ShowsTheOldTerrainWhileTheNewOneIsHeldUp) {
  show(rollingHills);
  const Picture before = settle();
  std::promise<void> gate;
  show([opened = gate.get_future().share(), isOpen = std::make_shared<std::atomic<bool>>()](Vec2) {
    if (!*isOpen) opened.wait();
    *isOpen = true;
    return Spot{700};
  });
  EXPECT_EQ(difference(before, frame()), 0);
  view.advance({.dragPixels = {30, 0}});
  EXPECT_GT(difference(before, frame()), 1) << "the camera still turns";
  EXPECT_FALSE(view.settled());
  gate.set_value();
  settle();
  EXPECT_NEAR(view.pick({120, 80})->height, 700, 20);
}

TEST_F(ViewStreaming, RemakesOnlyTheChunksThatADabReachesAndEndsOnTheSamePicture) {
  const auto backend = std::make_shared<TestBackend>();
  std::atomic<int> runs = 0;
  backend->afterRun = [&](auto&&...) { ++runs; };
  Recipe recipe = hillsRecipe();
  view.lookAt({}, 3000);
  view.setTerrain(Plan(recipe), backend);
  const Picture bare = settle();
  const int whole = runs.exchange(0);

  Layer brush(layerType("brush"));
  brush.settings.set("strokes", Strokes({{StrokeMode::Raise, 300, 1, 500, {{600, 600}}}}));
  recipe.layers.insert(recipe.layers.begin() + 2, brush);
  view.setTerrain(Plan(recipe), backend);
  const Picture dabbed = settle();
  EXPECT_LT(runs, whole * 2 / 3);
  EXPECT_GT(difference(bare, dabbed), 0.1);

  view.setTerrain(Plan(recipe), std::make_shared<CpuBackend>());
  EXPECT_LT(difference(dabbed, settle()), 0.002);
}

TEST_F(ViewStreaming, EndsOnTheLastOfAThousandEdits) {
  lookDown();
  for (int edit = 1; edit <= 1000; ++edit) {
    show(plainAt(edit));
    if (edit % 10 == 3) frame();
  }
  settle();
  for (const Vec2 pixel : {Vec2{2, 2}, {120, 80}, {237, 157}}) {
    EXPECT_NEAR(view.pick(pixel)->height, 1000, 0.5);
  }
}

TEST_F(ViewStreaming, KeepsUpWithASliderThatNeverRests) {
  lookDown();
  double shownHeight = 0;
  for (int edit = 1, changes = 0; changes < 3; ++edit) {
    ASSERT_LT(edit, 1000);
    show(plainAt(10 * edit));
    frame();
    if (!view.needsFrame()) awaitNeed();
    const double now = view.pick({120, 80}).value_or(WorldPoint{}).height;
    if (now > std::exchange(shownHeight, now) + 5) ++changes;
  }
}

TEST_F(ViewStreaming, ReportsAFailureAndRecovers) {
  show([](Vec2) -> Spot { throw Failure("the GPU has gone"); });
  settle();
  EXPECT_EQ(view.error(), "the GPU has gone");
  show(plainAt(40));
  EXPECT_EQ(view.error(), "");
  settle();
  EXPECT_GT(view.statistics().triangles, 0);
}

TEST_F(ViewStreaming, HoldsMemoryFlatOverALongFlight) {
  show(plainAt(5));
  settings.mode = CameraMode::Fly;
  view.lookAt({0, 0}, 4000);
  settle();
  view.advance({.dragPixels = {1, 0}});
  view.turnTo(70, 0);
  std::vector<std::size_t> bytes;
  for (int leg = 0; leg < 60; ++leg) {
    view.advance({.seconds = 0.5, .forward = 1, .fast = true});
    for (frame(); view.statistics().tilesPending > 0; frame()) awaitNeed();
    bytes.push_back(view.statistics().bytes);
  }
  EXPECT_GT(length(view.viewpoint().eye.position), 300000);
  const auto middle = bytes.begin() + 30;
  EXPECT_LT(*std::max_element(middle, bytes.end()),
            *std::max_element(bytes.begin(), middle) * 11 / 10);

  // Four textures a chunk, for those in view and the spare ones.
  std::size_t textures = 0;
  for (GLuint name = 1; name < 100000; ++name) textures += glIsTexture(name);
  EXPECT_LT(textures, 4 * (view.statistics().tilesDrawn + 128) + 20);
}

TEST_F(ViewStreaming, LeavesTheHostsFramebufferAndViewport) {
  GLuint framebuffer = 0;
  glGenFramebuffers(1, &framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glViewport(1, 2, 3, 4);
  show(plainAt(5));
  settle();
  view.render(0, 0);
  view.pick({0, 0});
  std::array<GLint, 4> values{};
  glGetIntegerv(GL_VIEWPORT, values.data());
  EXPECT_EQ(values, (std::array<GLint, 4>{1, 2, 3, 4}));
  glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, values.data());
  EXPECT_EQ(values[0], framebuffer);
}

TEST_F(ViewStreaming, MakesNothingMoreOnceItIsHidden) {
  std::promise<void> gate;
  show([opened = gate.get_future().share()](Vec2) {
    opened.wait();
    return Spot{};
  });
  frame();
  ASSERT_GT(view.statistics().tilesPending, static_cast<std::size_t>(workers.cores()));
  const std::uint64_t started = workers.submitted();
  view.pause();
  gate.set_value();
  runFramesUntil([&] { return workers.finished() == workers.submitted(); });
  EXPECT_EQ(workers.submitted(), started);
  settle();
  EXPECT_GT(workers.submitted(), started);
}

}  // namespace
}  // namespace skerry
