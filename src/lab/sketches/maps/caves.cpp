#include "engine/layers/caves.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/hash.h"
#include "lab/scene/pixels.h"
#include "lab/sketches/sketch.h"

namespace skerry {
namespace {

constexpr Color caveRock = Color::fromPacked(0x262a33);
constexpr Color caveFloor = Color::fromPacked(0xd8c9a3);

CellMap startingCells(const SketchInput& input) {
  const int side = input.settings.integer("cells");
  // As a layer with the default id is seeded, so that the two give the same map.
  const std::uint64_t seed =
      hashOf(input.seed, std::string_view("caves"), std::string_view("cells"));
  if (input.settings.text("start") == "random")
    return randomCells(side, input.settings.number("fill"), seed);
  CellMap cells(side);
  for (const int cell : {1, side + 2, 2 * side, 2 * side + 1, 2 * side + 2})
    cells[side + 1 + cell] = 1;
  return cells;
}

// What the `show` key asks for in each cell, with −1 for none.
std::vector<double> shownValues(const CellMap& cells, const CaveRegions& regions,
                                const std::string& show) {
  if (show == "tiles") return {cells.cells.begin(), cells.cells.end()};
  if (show == "regions") return {regions.labels.cells.begin(), regions.labels.cells.end()};
  if (show == "wall_distance") {
    const SquareGrid<float> distances = distancesTo(cells, 1);
    return {distances.cells.begin(), distances.cells.end()};
  }
  const std::vector<int>& labels = regions.labels.cells;
  const auto entrance = std::find(labels.begin(), labels.end(), 1) - labels.begin();
  const SquareGrid<int> steps = stepsFrom(cells, static_cast<int>(entrance % cells.size()));
  return {steps.cells.begin(), steps.cells.end()};
}

Scene drawCaves(const SketchInput& input) {
  Settings settings = input.settings;
  if (settings.text("start") == "glider") settings.set("rule", std::string("life"));
  const CellMap cells = grownCaves(startingCells(input), settings);
  const CaveRegions regions = labelRegions(cells);
  const std::string& show = input.settings.text("show");
  const std::vector<double> values = shownValues(cells, regions, show);
  const double largest = std::max(*std::max_element(values.begin(), values.end()), 1.0);
  const bool isLife = settings.text("rule") == "life";

  Scene scene;
  scene.bitmap(
      squareAt({12, 12}, 696),
      pictureOf(cells.side, cells.side,
                [&](int column, int row) {
                  const int cell = row * cells.side + column;
                  if (show == "tiles" && isLife)
                    return cells[cell] != 0 ? paints::teal.color : paints::plate.color;
                  if (cells[cell] != 0) {
                    const bool facesFloor = row + 1 < cells.side && cells[cell + cells.side] == 0;
                    return facesFloor && show == "tiles" ? mixed(caveRock, caveFloor, 0.3)
                                                         : caveRock;
                  }
                  if (show == "tiles") return caveFloor;
                  if (show == "regions") return paints::series(regions.labels[cell] - 1).color;
                  return values[cell] < 0 ? paints::faint.color
                                          : heatColor(0.25 + 0.75 * values[cell] / largest);
                }),
      false);

  for (int cell = 0; cell < cells.size(); ++cell) {
    scene.table += fmt::format("{:.6g}{}", values[cell], (cell + 1) % cells.side == 0 ? '\n' : ',');
  }
  scene.report("rock_cells",
               static_cast<int>(std::count(cells.cells.begin(), cells.cells.end(), 1)));
  scene.report("regions", regions.sizes.size());
  scene.report("largest_region", regions.sizes.empty() ? 0 : regions.sizes[0]);
  if (show.ends_with("distance")) scene.report("greatest_distance", largest);
  return scene;
}

}  // namespace

Sketch cavesSketch() {
  ParameterTable keys{
      Parameter::choice("show", {"tiles", "regions", "wall_distance", "walking_distance"},
                        "Rock and floor; each cave in its own colour; how far the nearest rock is; "
                        "or the steps from the top of the largest cave."),
      Parameter::choice("start", {"random", "glider"},
                        "Random cells, or a glider in the Game of Life.")};
  for (Parameter& key : caveParameters()) {
    const bool isFixedByGlider = key.name == "fill" || key.name == "rule";
    keys.push_back(isFixedByGlider ? std::move(key).when("start", {"random"}) : std::move(key));
  }
  return {.name = "caves",
          .summary = "Caves from cellular automata, with their regions and distance maps.",
          .parameters = std::move(keys),
          .draw = drawCaves,
          .clock = {"steps", 6},
          .formats = {".svg", ".csv"}};
}

}  // namespace skerry
