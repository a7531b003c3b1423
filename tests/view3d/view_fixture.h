#pragma once

#include <glad/gl.h>
#include <gtest/gtest.h>

#include <atomic>
#include <chrono>
#include <thread>

#include "engine/recipe/plan.h"
#include "jobs/workers.h"
#include "platform/gl_context.h"
#include "view3d/landscape.h"
#include "view3d/terrain_view.h"

namespace skerry {

/// A small view on a headless context, driven as a window would drive it.
class TerrainViewTest : public testing::Test {
 protected:
  static constexpr int width = 240;
  static constexpr int height = 160;
  static constexpr Color magenta{255, 0, 255};
  using Picture = std::vector<Color>;

  void TearDown() override { EXPECT_EQ(glGetError(), GL_NO_ERROR); }

  void show(Formula landscape) {
    view.setTerrain(Plan(Recipe{}), std::make_shared<LandscapeBackend>(std::to_string(++shown_),
                                                                       std::move(landscape)));
  }

  /// Top row first.
  Picture frame() {
    view.setSettings(settings);
    Picture picture(std::size_t{width} * height);
    glBindTexture(GL_TEXTURE_2D, view.render(width, height));
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGB, GL_UNSIGNED_BYTE, picture.data());
    for (std::ptrdiff_t row = 0; row < height / 2; ++row) {
      std::swap_ranges(picture.begin() + row * width, picture.begin() + (row + 1) * width,
                       picture.end() - (row + 1) * width);
    }
    return picture;
  }

  /// Sleeps until a frame is called for, so a lost wake-up call fails the test.
  void awaitNeed() {
    if (view.needsFrame()) return;
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(120);
    while (!woken_.exchange(false)) {
      if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("never woken");
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  }

  Picture settle() {
    Picture picture = frame();
    for (; !view.settled(); picture = frame()) awaitNeed();
    return picture;
  }

  /// Looks straight down with north at the top, and 20 m to a pixel at the centre's height.
  void lookDown() {
    settings.haze = 0;
    settings.fieldOfViewDegrees = 10;
    view.setSettings(settings);
    view.lookAt({0, 0}, 20 * height);
    view.turnTo(0, -90);
  }

  /// What lookDown() shows at a place.
  static Color colorAt(const Picture& picture, Vec2 place) {
    return picture[std::lround(height / 2.0 - place.y / 20) * width +
                   std::lround(width / 2.0 + place.x / 20)];
  }

  /// The mean over pixels, in levels of green.
  static double difference(const Picture& a, const Picture& b) {
    double sum = 0;
    for (std::size_t index = 0; index < a.size(); ++index) {
      sum += std::abs(a[index].green - b[index].green);
    }
    return sum / static_cast<double>(a.size());
  }

 private:
  std::unique_ptr<GlContext> context_ = makeHeadlessContext();
  std::atomic<bool> woken_ = false;
  int shown_ = 0;

 protected:
  ViewSettings settings{.adaptiveResolution = false};
  Workers workers{[this] { woken_ = true; }, 2};
  TerrainView view{workers};
};

}  // namespace skerry
