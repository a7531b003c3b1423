// How quickly the map answers, on two cores, with the window's own loop but no window: edit,
// compile, stream, shade. Each figure is printed with its ratio to the target, where under 1
// passes.
// With `flight`, `edits`, `strokes` or `zoom` it runs only that part.

#include <fmt/format.h>
#include <glad/gl.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <semaphore>

#include "document/editor.h"
#include "engine/core/hash.h"
#include "engine/core/raster.h"
#include "engine/recipe/presets.h"
#include "map/drawing/map_renderer.h"
#include "platform/gl_context.h"

namespace skerry {
namespace {

double nowMilliseconds() {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration<double, std::milli>(now).count();
}

double residentMegabytes() {
  double pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

class MapBench {
 public:
  /// Without a renderer, it measures all but the shading.
  MapBench(const std::string& preset, MapRenderer* renderer)
      : editor({.recipe = findPreset(preset).value()}, {.cpu = cpu}, workers), renderer_(renderer) {
    view.camera.resize({1280, 720});
    view.camera.frame({}, editor.recipe().region.number("extent"));
    runUntil(&TileStream::complete);
  }

  /// Returns the milliseconds until a frame has been drawn in which `done` holds.
  double runUntil(bool (TileStream::*done)() const) {
    const double start = nowMilliseconds();
    while (!(frame() && (stream_.*done)())) wakes_.acquire();
    return nowMilliseconds() - start;
  }

  /// Returns whether the terrain is that of the present recipe.
  bool frame() {
    while (wakes_.try_acquire()) continue;
    const double start = nowMilliseconds();
    editor.update();
    if (!editor.terrain()) return false;
    const MapScene scene = streamScene(stream_, *editor.terrain(), {}, view, start / 1000);
    longestUpdateMilliseconds = std::max(longestUpdateMilliseconds, nowMilliseconds() - start);
    if (renderer_) {
      renderer_->map("map", scene, 1);
      renderer_->endFrame();
      glFinish();
    }
    return editor.upToDate();
  }

 private:
  std::counting_semaphore<> wakes_{0};

 public:
  std::shared_ptr<CpuBackend> cpu = std::make_shared<CpuBackend>();
  Workers workers{[this] { wakes_.release(); }, 2};
  Editor editor;
  TileView view;
  double longestUpdateMilliseconds = 0;

 private:
  TileStream stream_{workers};
  MapRenderer* renderer_;
};

void report(const char* what, double value, const char* unit, double target) {
  fmt::print("  {:<44}{:8.1f} {:<3} {:5.2f} of {} {}\n", what, value, unit, value / target, target,
             unit);
}

void timeEdits(MapRenderer* renderer) {
  MapBench bench("island", renderer);
  // After the rivers, so that it changes every height and colour but no bake.
  bench.editor.select("rivers");
  bench.editor.addLayer(layerType("constant"), {}, 0);
  bench.runUntil(&TileStream::complete);

  const std::size_t bakesBefore = bench.cpu->bakes().statistics().made;
  std::vector<double> first;
  std::vector<double> whole;
  for (int edit = 1; edit <= 15; ++edit) {
    bench.editor.set("constant", "value", edit * 0.5);
    first.push_back(bench.runUntil(&TileStream::caughtUp));
    whole.push_back(first.back() + bench.runUntil(&TileStream::complete));
  }
  fmt::print("Edits, {} shading\n", renderer ? "with" : "without");
  report("first picture after an edit, median", median(first), "ms", 50);
  report("1280x720 complete, median", median(whole), "ms", 500);
  fmt::print("  bakes that the edits made: {}\n",
             bench.cpu->bakes().statistics().made - bakesBefore);
}

// Each is ten points long, and one in ten smooths. They cover the 3 km in the middle of `harbor`.
Stroke randomStroke(Random& random) {
  Stroke stroke{
      random.below(10) == 0 ? StrokeMode::Smooth : static_cast<StrokeMode>(random.below(2)),
      random.uniform(15, 60),
      0.5,
      1,
      {{random.uniform(-1500, 1500), random.uniform(-1500, 1500)}}};
  const Vec2 step = Vec2{random.uniform(-0.3, 0.3), random.uniform(-0.3, 0.3)} * stroke.radius;
  while (stroke.points.size() < 10) stroke.points.push_back(stroke.points.back() + step);
  return stroke;
}

void timeStrokes() {
  const auto timesWith = [](std::size_t count) {
    MapBench bench("harbor", nullptr);
    Random random(1);
    std::vector<Stroke> earlier(count);
    for (Stroke& stroke : earlier) stroke = randomStroke(random);
    Layer brush(layerType("brush"));
    const Strokes strokes(earlier);
    brush.settings.set("strokes", strokes);
    bench.editor.addLayer(brush, "Add");
    bench.runUntil(&TileStream::complete);

    Random places(2);
    std::vector<double> dabs;
    for (int dab = 0; dab < 41; ++dab) {
      // Away from the road and the river, which would be fitted anew.
      const Vec2 place{places.uniform(-1400, -600), places.uniform(-900, 900)};
      bench.editor.set("brush", "strokes", strokes.with({.points = {place}}));
      dabs.push_back(bench.runUntil(&TileStream::complete));
    }

    Recipe hills = findPreset("perlin").value();
    if (count > 0) hills.layers.insert(hills.layers.begin() + 1, brush);
    const Program height = Plan(hills).program("height");
    const Raster away({20000, 0}, 1024, 1025, 1025);
    std::vector<double> grids;
    for (int run = 0; run < 41; ++run) {
      const double start = nowMilliseconds();
      bench.cpu->sample(height, Samples::grid(away.columns(0, 1025), away.rows(0, 1025)));
      grids.push_back(nowMilliseconds() - start);
    }
    return std::pair(median(dabs), median(grids));
  };
  const auto [firstDab, bareGrid] = timesWith(0);
  const auto [laterDab, laterGrid] = timesWith(10000);
  fmt::print("Strokes\n  the first dab reaches the map of harbor in {:.1f} ms\n", firstDab);
  report("a dab after 10,000 strokes, over the first", laterDab / firstDab, "x", 2);
  fmt::print("  noise away from those strokes takes {:.2f} times as long as without them\n",
             laterGrid / bareGrid);
}

void timeFlight(MapRenderer* renderer) {
  MapBench bench("landmass", renderer);
  const auto fly = [&](int screens) {
    for (int screen = 0; screen < screens; ++screen) {
      bench.view.camera.drag({-1280, 0});
      bench.runUntil(&TileStream::complete);
    }
    return residentMegabytes();
  };
  const double early = fly(100);
  const double late = fly(400);
  fmt::print(
      "Flight\n  memory after 100 screens of flight {:.0f} MB, after 500 {:.0f} MB: {:.2f} times\n",
      early, late, late / early);
}

void timeZoomingOut(MapRenderer* renderer) {
  MapBench bench("archipelago", renderer);
  const double islandMetres = bench.editor.recipe().layers[0].settings.number("size");
  bench.longestUpdateMilliseconds = 0;
  // A notch of the wheel each frame, without waiting for tiles, to 100 islands' maps across.
  while (bench.view.camera.metresPerPixel() * 1280 < 100 * islandMetres) {
    bench.view.camera.zoomAbout({640, 360}, 0.8);
    bench.frame();
  }
  const double complete = bench.runUntil(&TileStream::complete);
  fmt::print("Zooming out\n");
  report("longest update while zooming out", bench.longestUpdateMilliseconds, "ms", 16);
  const Vec2 maps =
      bench.view.camera.sizePixels() * (bench.view.camera.metresPerPixel() / islandMetres);
  fmt::print("  room for {:.0f} islands complete after {:.0f} ms\n", maps.x * maps.y, complete);
}

}  // namespace
}  // namespace skerry

int main(int argumentCount, char** arguments) try {
  using namespace skerry;
  const auto context = makeHeadlessContext();
  MapRenderer renderer;
  const auto wanted = [&](std::string_view part) {
    return argumentCount < 2 || part == arguments[1];
  };
  fmt::print("Tiles on {}, shading on {}\n", CpuBackend().name(),
             reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
  if (wanted("flight")) timeFlight(&renderer);
  if (wanted("edits")) timeEdits(nullptr);
  if (wanted("edits")) timeEdits(&renderer);
  if (wanted("strokes")) timeStrokes();
  if (wanted("zoom")) timeZoomingOut(&renderer);
} catch (const std::exception& failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return 1;
}
