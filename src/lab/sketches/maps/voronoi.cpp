#include <fmt/format.h>

#include <numeric>

#include "engine/core/error.h"
#include "engine/core/raster.h"
#include "engine/geometry/relaxation.h"
#include "engine/graph/timing.h"
#include "kernels/nearest_site.h"
#include "lab/scene/pixels.h"
#include "lab/scene/plot.h"
#include "lab/sketches/maps/clearest_path.h"
#include "lab/sketches/sketch.h"

namespace skerry {
namespace {

constexpr double diagramMetres = 1000;
constexpr int diagramPixels = 640;

Program diagramProgram(const std::vector<Vec2>& sites, int sharpness, Random& random) {
  const auto table = std::make_shared<Words>();
  for (const Vec2 site : sites) {
    const Color hue = paints::series(random.below(8)).color;
    const Color color = mixed(paints::plate.color, hue, random.uniform(0.4, 0.9));
    for (const double value :
         {site.x, site.y, 1.0 * color.red, 1.0 * color.green, 1.0 * color.blue}) {
      table->push_back(std::bit_cast<std::uint32_t>(static_cast<float>(value)));
    }
  }
  const kernels::nearest_site::Args args{static_cast<std::uint32_t>(sites.size()), sharpness};
  const Field red = makeField({.kernel = &kernels::nearest_site::kernel,
                               .args = packArgs(args),
                               .outputCount = 4,
                               .table = table});
  return Program(std::array{red, red.sibling(1), red.sibling(2), red.sibling(3)});
}

// Returns the four planes.
std::vector<float> drawDiagram(Scene& scene, const Box& box, const Program& program,
                               const Backend& backend, const char* name) {
  constexpr std::size_t plane = std::size_t{diagramPixels} * diagramPixels;
  const Raster raster(Vec2{0.5, 0.5} * diagramMetres,
                      diagramMetres * (diagramPixels - 1) / diagramPixels, diagramPixels,
                      diagramPixels);
  const std::vector<Coordinate> columns = raster.columns(0, diagramPixels);
  const std::vector<Coordinate> rows = raster.rows(0, diagramPixels);
  std::vector<float> values(4 * plane);
  const std::array outputs{&values[0], &values[plane], &values[2 * plane], &values[3 * plane]};
  // One sample first, so that compiling a shader is not timed.
  backend.run(program, Samples::points(std::span(columns).first(1), std::span(rows).first(1)),
              outputs, 0);
  const double milliseconds =
      millisecondsToRun(backend, program, Samples::grid(columns, rows), outputs);

  scene.bitmap(
      box, pictureOf(diagramPixels, diagramPixels, [&](int column, int row) {
        const auto level = [&](int k) {
          return static_cast<std::uint8_t>(std::lround(outputs[k][row * diagramPixels + column]));
        };
        return Color{level(0), level(1), level(2)};
      }));
  const std::string title = backend.name().substr(0, backend.name().find(" ("));
  scene.caption(box, fmt::format("{}: {:.1f} ms on {}{}", name[0] == 'c' ? "CPU" : "Compute shader",
                                 milliseconds, title, title == "llvmpipe" ? ", in software" : ""));
  scene.report(fmt::format("{}_ms", name), milliseconds);
  scene.report(name, backend.name());
  return values;
}

Vec2 pathEnd(const Settings& settings, const char* key) {
  const Vec2 place = settings.get<Vec2>(key);
  if (std::min(place.x, place.y) >= 0 && std::max(place.x, place.y) <= diagramMetres) return place;
  throw InputError(fmt::format(R"("{0}" must lie between 0,0 and {1},{1})", key, diagramMetres));
}

void drawClearestPath(Scene& scene, const Viewport& view, const std::vector<Vec2>& sites,
                      const Settings& settings) {
  const ClearPath path =
      clearestPath(sites, diagramMetres, pathEnd(settings, "from"), pathEnd(settings, "to"));
  scene.clipTo(view.box);
  scene.add(Shape{{view(circleAbout(path.tightest, path.clearance))},
                  paints::text.faded(0.2),
                  paints::text,
                  1,
                  true});
  scene.clipTo({});
  scene.line(view(path.points), paints::backdrop, 5.5);
  scene.line(view(path.points), paints::text, 2.5);
  for (const auto& [radius, paint] : {std::pair{7.0, paints::backdrop}, {5.0, paints::text}}) {
    scene.dots(view(Polyline{path.points.front(), path.points.back()}), radius, paint);
  }
  scene.report("clearance", path.clearance, "m");
}

Scene drawVoronoi(const SketchInput& input) {
  const Settings& settings = input.settings;
  Random random(input.seed);
  const std::vector<Vec2> sites = randomSites(settings.integer("sites"), diagramMetres, random);
  const Program program = diagramProgram(
      sites, settings.text("coloring") == "smooth" ? settings.integer("sharpness") : 0, random);

  Scene scene{.size = {1010, 532}, .table = "x,y\n"};
  const Viewport left{squareAt({20, 32}, 480), {0, diagramMetres}, {0, diagramMetres}};
  const Viewport right{squareAt({510, 32}, 480), left.x, left.y};
  const std::vector<float> byCpu = drawDiagram(scene, left.box, program, *input.cpu, "cpu");
  scene.dots(left(sites), 2.2, paints::backdrop);
  if (input.gpu) {
    const std::vector<float> byGpu = drawDiagram(scene, right.box, program, *input.gpu, "gpu");
    scene.dots(right(sites), 2.2, paints::backdrop);
    scene.report("differing", std::inner_product(byCpu.begin(), byCpu.end(), byGpu.begin(), 0,
                                                 std::plus(), std::not_equal_to()));
  } else {
    scene.fill(cornersOf(right.box), paints::plate);
    scene.label(
        {right({500, 500}), "There is no GPU with compute shaders", paints::muted, {0.5, 0.5}});
  }
  if (settings.flag("path")) drawClearestPath(scene, left, sites, settings);
  for (const Vec2 site : sites) scene.table += fmt::format("{},{}\n", site.x, site.y);
  return scene;
}

}  // namespace

Sketch voronoiSketch() {
  using P = Parameter;
  return {
      .name = "voronoi",
      .summary =
          "Voronoi cells by brute force on the CPU and GPU, and the path that keeps clear of their "
          "sites.",
      .parameters =
          {P::integer("sites", 60, {1, 1000}, "Scattered over a square of 1000 m.").slider(2, 300),
           P::choice("coloring", {"flat", "smooth"},
                     "The nearest site's colour, or a blend in which nearer sites count for more."),
           P::integer("sharpness", 3, {1, 8}, "Each step doubles the power of the distance.")
               .when("coloring", {"smooth"}),
           P::boolean("path", true,
                      "Show the way that keeps farthest from every site, with a circle at its "
                      "tightest gap.")
               .under("Path"),
           P::point("from", {100, 170}, "Where the path starts, from the bottom left.")
               .under("Path"),
           P::point("to", {900, 830}, "Where it ends.").under("Path")},
      .draw = drawVoronoi,
      .formats = {".svg", ".csv"},
      .usesGpu = true};
}

}  // namespace skerry
