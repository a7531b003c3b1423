#include "measure/difference.h"

#include <algorithm>
#include <bit>

#include "engine/graph/timing.h"

namespace skerry {
namespace {

constexpr int comparedSide = 513;
constexpr std::size_t mostSuspects = 2048;

/// Returns the milliseconds that a second run took.
double timeSamples(const Terrain& terrain, const std::string& channel, const Samples& samples,
                   std::vector<float>& values) {
  const Program program = terrain.plan->program(channel);
  values = terrain.backend->sample(program, samples);
  float* const output = values.data();
  return millisecondsToRun(*terrain.backend, program, samples, {&output, 1});
}

Terrain firstLayersOf(const Contender& side, std::size_t count, RecipeCompiler& compiler) {
  Recipe recipe = side.recipe;
  while (recipe.layers.size() > count) recipe.layers.pop_back();
  return makeTerrain(compiler.compile(recipe, side.folder), side.terrain.backend);
}

std::string firstDifferingLayer(const Contender& left, const Contender& right,
                                const std::string& channel, const Samples& suspects,
                                RecipeCompiler& compiler) {
  const std::size_t most = std::max(left.recipe.layers.size(), right.recipe.layers.size());
  for (std::size_t count = 0; count <= most; ++count) {
    const Terrain first = firstLayersOf(left, count, compiler);
    const Terrain second = firstLayersOf(right, count, compiler);
    // When one side has an extra layer, that is the one to name.
    const bool leftIsLonger = left.recipe.layers.size() > right.recipe.layers.size();
    const Layer* last =
        count > 0 ? &(leftIsLonger ? left : right).recipe.layers[count - 1] : nullptr;

    std::vector<std::string> names = {channel, "height"};
    if (last) names.push_back(last->settings.text("output"));
    for (const std::string& name : names) {
      if (!first.hasChannel(name) || !second.hasChannel(name)) continue;
      const Comparison counts = compareSamples(first.sample({&name, 1}, suspects, 0)[0],
                                               second.sample({&name, 1}, suspects, 0)[0]);
      if (counts.differing > 0) return last ? last->id() : std::string();
    }
  }
  return {};
}

}  // namespace

Difference measureDifference(const Contender& left, const Contender& right,
                             const std::string& channel, const Box& area,
                             RecipeCompiler& compiler) {
  const Vec2 size = area.high - area.low;
  const double step = std::max(size.x, size.y) / comparedSide;
  const int width = std::max(1, static_cast<int>(std::lround(size.x / step)));
  const int height = std::max(1, static_cast<int>(std::lround(size.y / step)));
  const auto columns = spacedCoordinates(area.low.x + step / 2, step, width);
  const auto rows = spacedCoordinates(area.high.y - step / 2, -step, height);
  const Samples grid = Samples::grid(columns, rows);

  Difference result{.area = area, .channel = right.terrain.plan->channel(channel)};
  std::vector<float> first;
  std::vector<float> second;
  result.leftMilliseconds = timeSamples(left.terrain, channel, grid, first);
  result.rightMilliseconds = timeSamples(right.terrain, channel, grid, second);
  result.counts = compareSamples(first, second, result.channel.kind);
  result.picture =
      std::make_shared<const Picture>(differencePicture(first, second, width, result.channel.kind));
  if (result.counts.differing == 0) return result;

  // Look for the cause only where the effect is, so that one wrong sample is enough to trace.
  const std::size_t stride = result.counts.differing / mostSuspects + 1;
  std::vector<Coordinate> xs;
  std::vector<Coordinate> ys;
  for (std::size_t i = 0, seen = 0; i < first.size(); ++i) {
    if (std::bit_cast<std::uint32_t>(first[i]) == std::bit_cast<std::uint32_t>(second[i])) continue;
    if (seen++ % stride != 0) continue;
    xs.push_back(columns[i % width]);
    ys.push_back(rows[i / width]);
  }
  result.firstLayer = firstDifferingLayer(left, right, channel, Samples::points(xs, ys), compiler);
  return result;
}

}  // namespace skerry
