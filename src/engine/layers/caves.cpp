#include "engine/layers/caves.h"

#include <algorithm>
#include <climits>

#include "engine/layers/place_image.h"

namespace skerry {
namespace {

void buildCaves(LayerContext& layer) {
  const Settings& settings = layer.settings();
  const int side = settings.integer("cells");
  const CellMap cells =
      grownCaves(randomCells(side, settings.number("fill"), layer.seed("cells")), settings);

  // A ramp through the walls rounds off the cells' corners.
  const SquareGrid<float> toRock = distancesTo(cells, 1);
  const SquareGrid<float> toOpen = distancesTo(cells, 0);
  std::vector<float> openness(cells.size());
  for (int cell = 0; cell < cells.size(); ++cell) {
    const double inside = cells[cell] == 0 ? toRock[cell] - 0.5 : 0.5 - toOpen[cell];
    openness[cell] =
        static_cast<float>(std::clamp(0.5 + inside / settings.number("softness"), 0.0, 1.0));
  }
  placeImage(layer, Image(side, side, openness, ImageUnit::Fraction), {0, 1}, 0);
}

}  // namespace

ParameterTable caveParameters() {
  using P = Parameter;
  return {
      P::integer("cells", 96, {8, 512}, "Cells along each side of the map.").slider(16, 256),
      P::number("fill", 0.47, {0, 1}, "", "The share of cells that start as rock.")
          .slider(0.2, 0.7)
          .basic("Share of rock"),
      P::choice("rule", {"growth", "life"},
                "Rock where enough of the cells around are rock, or Conway's Game of Life, in "
                "which crowding kills too."),
      P::integer("needed", 5, {1, 9},
                 "How many of the nine cells around and including one must be rock for it to be "
                 "rock next.")
          .when("rule", {"growth"}),
      P::integer("steps", 6, {0, 256}, "Generations of the rule.").slider(0, 40),
      P::integer("smoothing", 1, {0, 16},
                 "How many times the rock then grows by a cell and is cut back. Each closes narrow "
                 "passages.")
          .slider(0, 6)
          .when("rule", {"growth"}),
      P::integer("least_region", 30, {0, 262144}, "Caves of fewer cells than this are filled in.")
          .slider(0, 500)
          .when("rule", {"growth"}),
      P::boolean("connected", false, "Fill in all but the largest cave.")
          .when("rule", {"growth"})
          .basic("One cave only"),
  };
}

CellMap grownCaves(CellMap cells, const Settings& settings) {
  const bool isLife = settings.text("rule") == "life";
  for (int step = 0; step < settings.integer("steps"); ++step) {
    cells = isLife ? lifeStep(cells) : growthStep(cells, settings.integer("needed"));
  }
  if (isLife) return cells;
  for (int pass = 0; pass < settings.integer("smoothing"); ++pass) cells = smoothedCells(cells);
  return prunedCells(cells, settings.integer("least_region"),
                     settings.flag("connected") ? 1 : INT_MAX);
}

LayerType cavesLayer() {
  using P = Parameter;
  ParameterTable own{
      P::point("center", {}, "The middle of the map.").basic(),
      P::distance("extent", 8192, {1, 1e7},
                  "From the middle of the first cell to that of the last. Outside it the layer "
                  "changes nothing.")
          .slider(100, 100000)
          .basic("Width")
          .inSubtitle("{} wide"),
      P::number("softness", 2, {0.1, 64}, "cells", "The width of the fade from rock to cave.")
          .slider(1, 12),
  };
  for (Parameter& key : caveParameters()) own.push_back(std::move(key).under("Automaton"));
  return {.name = "caves",
          .summary = "A cave map from a cellular automaton, as a mask: 1 in caves and 0 in rock.",
          .parameters = layerParameters("caves", "caves", true, std::move(own)),
          .build = buildCaves,
          .footprint = imageFootprint()};
}

}  // namespace skerry
