#include "measure/survey.h"

#include <algorithm>
#include <cmath>

#include "engine/core/units.h"
#include "engine/layers/biome.h"

namespace skerry {

double surveyDetail(double extentMetres, double stepMetres) {
  constexpr double widestExactMetres = 50'000;
  return extentMetres <= widestExactMetres ? 0 : stepMetres;
}

Probe probeTerrain(const Terrain& terrain, Vec2 position, const std::string& channel,
                   double detailMetres) {
  std::vector<std::string> names = {"height", "slope", "water_level", "biome"};
  if (terrain.hasChannel(channel)) names.push_back(channel);
  const Coordinate x = toCoordinate(position.x);
  const Coordinate y = toCoordinate(position.y);
  const auto planes = terrain.sample(names, Samples::points({&x, 1}, {&y, 1}), detailMetres);

  const auto biome = static_cast<std::size_t>(planes[3][0]);
  return {.position = position,
          .height = planes[0][0],
          .slopeDegrees = planes[1][0],
          .waterDepth = std::max(0.0F, planes[2][0] - planes[0][0]),
          .biome = biome < biomes().size() ? biomes()[biome].name : std::to_string(biome),
          .channel = planes.size() > 4 ? channel : std::string(),
          .value = planes.back()[0]};
}

double medianHeight(const Terrain& terrain, Vec2 center, double radiusMetres) {
  constexpr int reach = 3;
  const double step = radiusMetres / reach;
  std::vector<Coordinate> xs;
  std::vector<Coordinate> ys;
  for (int j = -reach; j <= reach; ++j) {
    for (int i = -reach; i <= reach; ++i) {
      if (i * i + j * j > reach * reach) continue;
      const Vec2 place = clampedToWorld(center + Vec2{i * step, j * step});
      xs.push_back(toCoordinate(place.x));
      ys.push_back(toCoordinate(place.y));
    }
  }
  const std::vector<std::string> names = {"height"};
  std::vector<float> heights =
      terrain.sample(names, Samples::points(xs, ys), surveyDetail(2 * radiusMetres, step))[0];
  std::sort(heights.begin(), heights.end());
  return heights[heights.size() / 2];
}

Histogram heightHistogram(const Terrain& terrain, const Box& region) {
  constexpr int side = 193;
  constexpr std::size_t binCount = 64;
  const double extent = region.high.x - region.low.x;
  const double step = extent / (side - 1);
  const auto columns = spacedCoordinates(region.low.x, step, side);
  const auto rows = spacedCoordinates(region.high.y, -step, side);
  const std::string name = "height";
  const std::vector<float> heights = std::move(
      terrain.sample({&name, 1}, Samples::grid(columns, rows), surveyDetail(extent, step))[0]);

  const World& world = terrain.plan->world();
  const auto [lowest, highest] = std::minmax_element(heights.begin(), heights.end());
  Histogram result{.limits = {world.heightMin, world.heightMax},
                   .found = {*lowest, *highest},
                   .span = {std::min<double>(world.heightMin, *lowest),
                            std::max<double>(world.heightMax, *highest)},
                   .bins = std::vector<std::size_t>(binCount),
                   .samples = heights.size()};
  for (const float height : heights) {
    const double along = (height - result.span.low) / (result.span.high - result.span.low);
    ++result.bins[along < 1 ? static_cast<std::size_t>(along * binCount) : binCount - 1];
    result.below += height < world.heightMin ? 1 : 0;
    result.above += height > world.heightMax ? 1 : 0;
  }
  return result;
}

Range fittedLimits(const Histogram& histogram) {
  const double margin = std::max(histogram.found.high - histogram.found.low, 1.0) / 25;
  const double step = roundStep(margin);
  return {std::floor((histogram.found.low - margin) / step) * step,
          std::ceil((histogram.found.high + margin) / step) * step};
}

Section crossSection(const Terrain& terrain, const SectionLine& line) {
  constexpr int count = 513;
  const Vec2 step = (line.to - line.from) / (count - 1);
  const auto xs = spacedCoordinates(line.from.x, step.x, count);
  const auto ys = spacedCoordinates(line.from.y, step.y, count);
  const std::vector<std::string> names = {"height", "water_level", "color"};
  auto planes = terrain.sample(names, Samples::points(xs, ys),
                               surveyDetail(length(line.to - line.from), length(step)));
  return {line, std::move(planes[0]), std::move(planes[1]), std::move(planes[2])};
}

}  // namespace skerry
