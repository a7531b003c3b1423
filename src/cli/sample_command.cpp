#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "cli/command.h"
#include "cli/recipe_options.h"
#include "cli/values.h"
#include "engine/layers/biome.h"

namespace skerry {
namespace {

// A number is the float's exact value, so that a reader with doubles gets the same one back.
std::string sampleAsJson(const Channel& channel, float value) {
  switch (channel.kind) {
    case ChannelKind::Biome:
      return fmt::format("\"{}\"", biomes()[static_cast<std::size_t>(value)].name);
    case ChannelKind::Color:
      return fmt::format("\"{}\"", toHex(Color::fromSample(value)));
    default:
      return fmt::format("{}", static_cast<double>(value));
  }
}

int runSample(const Arguments& arguments) {
  const LoadedRecipe loaded = recipeOf(arguments);
  std::vector<Coordinate> xs;
  std::vector<Coordinate> ys;
  std::vector<Vec2> points;
  for (const std::string& text : arguments.all("--at")) {
    points.push_back(parsePoint("--at", text));
    xs.push_back(toCoordinate(points.back().x));
    ys.push_back(toCoordinate(points.back().y));
  }
  const Plan plan = compileWithWarnings(loaded);

  std::vector<std::string> names;
  std::vector<float> values(plan.channels().size() * points.size());
  std::vector<float*> planes;
  for (const Channel& channel : plan.channels()) {
    planes.push_back(&values[names.size() * points.size()]);
    names.push_back(channel.name);
  }
  makeBackend(backendKindOf(arguments))
      ->run(plan.program(names), Samples::points(xs, ys), planes, 0);

  for (std::size_t i = 0; i < points.size(); ++i) {
    std::vector<std::string> entries;
    // A channel that a recipe names x or y keeps its key.
    for (const auto& [key, metres] : {std::pair{"x", points[i].x}, std::pair{"y", points[i].y}}) {
      if (std::count(names.begin(), names.end(), key) > 0) continue;
      entries.push_back(fmt::format("\"{}\": {}", key, metres));
    }
    for (std::size_t k = 0; k < names.size(); ++k) {
      entries.push_back(
          fmt::format("\"{}\": {}", names[k], sampleAsJson(plan.channels()[k], planes[k][i])));
    }
    fmt::print("{{{}}}\n", fmt::join(entries, ", "));
  }
  return 0;
}

}  // namespace

Command sampleCommand() {
  const Option at = {.names = "--at",
                     .valueName = "X,Y ...",
                     .help = "Points in metres east and north; may repeat. Required",
                     .isRequired = true,
                     .takesMany = true};
  return {.name = "sample",
          .summary = "Print every channel at some points, as one JSON line a point",
          .options = withRecipeOptions({at}),
          .examples = {"skerry sample landmass --at 0,0 --at -250.5,1000"},
          .run = runSample};
}

}  // namespace skerry
