#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/core/units.h"
#include "engine/geometry/voronoi.h"
#include "lab/scene/plot.h"
#include "lab/sketches/points/biome_automaton.h"
#include "lab/sketches/sketch.h"

namespace skerry {
namespace {

Scene drawAutomata(const SketchInput& input) {
  const BiomePoints map = runBiomeAutomaton(input.settings, input.seed);
  const Viewport view{squareAt({12, 12}, 696)};
  Scene scene{.size = {920, 720}, .table = "x,y,biome\n"};
  const VoronoiCells cells(map.points, 1);
  std::map<Biome, std::vector<Polyline>> polygons;
  for (int cell = 0; cell < cells.size(); ++cell) {
    Polyline& corners = polygons[map.biomes[cell]].emplace_back();
    for (const CellSide& side : cells[cell]) corners.push_back(view(side.start));
    scene.table += fmt::format("{:.7f},{:.7f},{}\n", map.points[cell].x, map.points[cell].y,
                               biomes()[static_cast<unsigned>(map.biomes[cell])].name);
  }
  scene.fill(cornersOf(view.box), paintOf(0x2B6484));
  Vec2 legend{724, 16};
  for (auto& [biome, runs] : polygons) {
    if (biome == Biome::Ocean) continue;
    const auto& entry = biomes()[static_cast<unsigned>(biome)];
    runs.push_back(cornersOf(squareAt(legend, 14)));
    scene.add(Shape{.runs = std::move(runs), .fill = paintOf(entry.color), .closed = true});
    scene.label({legend + Vec2{22, 7}, displayName(entry.name)});
    legend.y += 24;
  }

  // Beyond this many they would hide the map.
  if (map.points.size() < 2500) {
    std::vector<Polyline> links;
    for (std::size_t own = 0; own < map.points.size(); ++own) {
      for (const int other : map.neighbours[own])
        links.push_back(view(Polyline{map.points[own], (map.points[own] + map.points[other]) / 2}));
    }
    scene.lines(std::move(links), paints::backdrop.faded(0.25), 0.8);
    scene.dots(view(map.points), 1.8, paints::backdrop.faded(0.7));
  }
  scene.report("points", map.points.size());
  const auto sea =
      static_cast<double>(std::count(map.biomes.begin(), map.biomes.end(), Biome::Ocean));
  scene.report("land", 100 - 100 * sea / static_cast<double>(map.points.size()), "%");
  return scene;
}

}  // namespace

Sketch automataSketch() {
  using P = Parameter;
  return {
      .name = "automata",
      .summary = "Biomes from cellular rules and zooms, on points that are not a grid.",
      .parameters =
          {P::integer("zooms", 4, {0, 5},
                      "Each keeps the points so far, and adds three times as many, which inherit "
                      "their biomes."),
           P::choice("points", {"wang", "poisson", "jittered"}, "The point set."),
           P::choice("neighbors", {"delaunay", "approximate", "nearest_four"},
                     "Which points the rules count as next to one."),
           P::integer("across", 10, {3, 14},
                      "About how many points there are along a side before any zoom."),
           P::number("land", 0.5, {0, 1}, "", "The share of those that start as land."),
           P::number("roughness", 0.6, {0, 1}, "",
                     "How often a new point follows chance instead of the majority."),
           P::boolean("gather", true, "Sink lone islands, and fill seas that are nearly enclosed.")
               .under("Rules"),
           P::boolean("temper", true,
                      "Put a mild climate between any hot and cold ones that start side by side.")
               .under("Rules"),
           P::boolean("beaches", true,
                      "From the third zoom, turn the shore to sand, unless it is frozen.")
               .under("Rules")},
      .draw = drawAutomata,
      .clock = {"zooms", 1},
      .formats = {".svg", ".csv"}};
}

}  // namespace skerry
