// Times the 3D view of the `island` preset at 1280×720, on a headless context.

#include <fmt/format.h>
#include <glad/gl.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "engine/recipe/plan.h"
#include "engine/recipe/presets.h"
#include "engine/recipe/recipe_json.h"
#include "jobs/workers.h"
#include "platform/gl_context.h"
#include "view3d/terrain_view.h"

namespace skerry {
namespace {

template <typename Work>
double millisecondsFor(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

void drawFrame(TerrainView& view) {
  view.render(1280, 720);
}

template <typename Condition>
void drawUntil(TerrainView& view, Condition isDone) {
  for (drawFrame(view); !isDone(); drawFrame(view)) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

void awaitChunks(TerrainView& view) {
  drawUntil(view, [&] { return view.statistics().tilesPending == 0; });
}

/// The median while orbiting.
double movingFrameMilliseconds(TerrainView& view, bool adaptive) {
  view.setSettings({.adaptiveResolution = adaptive});
  std::vector<double> times;
  for (int frame = 0; frame < 21; ++frame) {
    view.advance({.dragPixels = {frame % 2 == 0 ? 1.0 : -1.0, 0}});
    times.push_back(millisecondsFor([&] { drawFrame(view); }));
  }
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

void measureFlight(TerrainView& view) {
  view.setSettings({.mode = CameraMode::Fly});
  view.advance({.dragPixels = {1, 0}});
  view.turnTo(70, 0);
  std::array<double, 2> peakMegabytes{};
  for (double& peak : peakMegabytes) {
    for (int leg = 0; leg < 30; ++leg) {
      view.advance({.seconds = 0.2, .forward = 1, .fast = true});
      awaitChunks(view);
      peak = std::max(peak, static_cast<double>(view.statistics().bytes) / 1e6);
    }
  }
  fmt::print("chunks held over a flight of {:.0f} km: {:.0f} MB, then {:.0f} MB ({:.2f}×)\n",
             length(view.viewpoint().eye.position) / 1000, peakMegabytes[0], peakMegabytes[1],
             peakMegabytes[1] / peakMegabytes[0]);
}

void measureEdit(TerrainView& view, Recipe recipe, const std::shared_ptr<const Backend>& backend) {
  applyAssignment(recipe, "biomes.rock_slope=30");
  const std::size_t oldBytes = view.statistics().bytes;
  const double first = millisecondsFor([&] {
    view.setTerrain(Plan(recipe), backend);
    // The old chunks are dropped as the new terrain is first shown.
    drawUntil(view, [&] { return view.statistics().bytes < oldBytes; });
  });
  const double whole = first + millisecondsFor([&] { awaitChunks(view); });
  fmt::print("edit with no bake: shown in {:.0f} ms, whole in {:.0f} ms ({:.1f}× as long)\n", first,
             whole, whole / first);
}

void measure(const Recipe& recipe) {
  const auto context = makeHeadlessContext();
  fmt::print("renderer: {}\n", reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
  Workers workers;
  TerrainView view(workers);
  const auto backend = std::make_shared<CpuBackend>();
  view.setTerrain(Plan(recipe), backend);
  view.lookAt({0, 0}, 6000);
  const double loaded = millisecondsFor([&] { awaitChunks(view); });
  const double refined = millisecondsFor([&] { drawUntil(view, [&] { return view.settled(); }); });
  fmt::print("{} chunks in {:.0f} ms, anti-aliased {:.0f} ms later\n", view.statistics().tilesDrawn,
             loaded, refined);

  const double full = movingFrameMilliseconds(view, false);
  const double adaptive = movingFrameMilliseconds(view, true);
  fmt::print("moving frame: {:.1f} ms at full resolution, {:.1f} ms adaptive ({:.1f}× faster)\n",
             full, adaptive, full / adaptive);

  view.setSettings({.sunAzimuthDegrees = 100});
  const double relit = millisecondsFor([&] { drawFrame(view); });
  fmt::print("frame that turns the sun: {:.1f} ms ({:.1f}× a moving one)\n", relit,
             relit / adaptive);
  measureEdit(view, recipe, backend);
  measureFlight(view);
}

}  // namespace
}  // namespace skerry

int main() try {
  skerry::measure(skerry::findPreset("island").value());
  return 0;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return 1;
}
