#include <algorithm>

#include "engine/core/raster.h"
#include "engine/recipe/presets.h"
#include "engine/recipe/terrain.h"
#include "export/scatter_csv.h"
#include "lab/scene/pixels.h"
#include "lab/scene/plot.h"
#include "lab/sketches/sketch.h"

namespace skerry {
namespace {

// The woodland preset's island, with one scatter layer that has the sketch's keys.
Plan scatteredIsland(const SketchInput& input) {
  Recipe recipe = findPreset("woodland").value_or(Recipe{});
  recipe.seed += input.seed;
  Layer scatter(layerType("scatter"));
  std::erase_if(recipe.layers, [&](const Layer& layer) { return layer.type == scatter.type; });
  for (const Parameter& key : input.settings.table()) {
    if (scatter.settings.has(key.name)) scatter.settings.set(key.name, input.settings[key.name]);
  }
  recipe.layers.push_back(scatter);
  return Plan(recipe);
}

void drawGroundAndChance(Scene& scene, const Plan& plan, const Backend& backend,
                         const Viewport& left, const Box& right) {
  constexpr int pixels = 400;
  const double extent = left.x.high - left.x.low;
  const Raster raster(left.pointAt((left.box.low + left.box.high) / 2),
                      extent * (pixels - 1) / pixels, pixels, pixels);
  const std::vector<std::vector<float>> planes =
      samplePlanes(backend,
                   plan.program(std::vector<std::string>{"color", "normal_x", "normal_y", "height",
                                                         "water_level", "scatter"}),
                   Samples::grid(raster.columns(0, pixels), raster.rows(0, pixels)), 0);
  scene.caption(left.box, "Where they stand");
  scene.bitmap(left.box, pictureOf(pixels, pixels, [&](int column, int row) {
                 const int at = row * pixels + column;
                 if (planes[4][at] > planes[3][at]) return Color::fromPacked(0x3A86A8);
                 return shaded(Color::fromSample(planes[0][at]),
                               1.08 + 0.4 * (planes[2][at] - planes[1][at]));
               }));
  scene.caption(right, "The chance of one, by biome, slope, groves and density");
  scene.bitmap(right, pictureOf(pixels, pixels, [&](int column, int row) {
                 return heatColor(planes[5][row * pixels + column]);
               }));
}

Scene drawScatter(const SketchInput& input) {
  const Plan plan = scatteredIsland(input);
  const Box area = squareAbout(input.settings.get<Vec2>("center"), input.settings.number("extent"));
  const Viewport view{
      squareAt({20, 32}, 480), {area.low.x, area.high.x}, {area.low.y, area.high.y}};
  const ScatterSampler sampler(plan);
  const std::vector<ScatterItem> items = sampler.itemsIn(0, area, *input.cpu);

  Scene scene{.size = {1010, 532}, .table = scatterCsvHeader + scatterCsvRows(sampler, items)};
  drawGroundAndChance(scene, plan, *input.cpu, view, squareAt({510, 32}, 480));
  scene.clipTo(view.box);
  for (const ScatterItem& item : items) {
    const bool isTree = item.kind == ScatterKind::Tree;
    scene.dots({view(item.place)}, std::max(item.size * (isTree ? 0.3 : 0.5) * view.scale(), 1.0),
               {shaded(item.color(), isTree ? 0.6 : 0.35)});
  }
  scene.clipTo({});
  scene.report("items", items.size());
  return scene;
}

}  // namespace

Sketch scatterSketch() {
  ParameterTable keys{Parameter::point("center", {300, -250}, "The middle of the picture."),
                      Parameter::distance("extent", 800, {50, 1500}, "Its width.")};
  for (Parameter key : layerType("scatter").parameters) {
    static const std::array<std::string_view, 5> ofLayers{"id", "label", "enabled", "output",
                                                          "mask"};
    if (std::count(ofLayers.begin(), ofLayers.end(), key.name) > 0) continue;
    // Every item is drawn.
    if (key.name == "spacing") key.range.low = key.sliderRange.low = 3;
    keys.push_back(std::move(key));
  }
  return {.name = "scatter",
          .summary = "Trees or rocks on an island, as a scatter layer places them.",
          .parameters = std::move(keys),
          .draw = drawScatter,
          .formats = {".svg", ".csv"}};
}

}  // namespace skerry
