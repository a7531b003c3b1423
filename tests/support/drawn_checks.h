#pragma once

#include "engine/layers/drawn/corridor.h"
#include "engine/recipe/layer_order.h"
#include "support/sampling.h"

namespace skerry {

/// Rough hills between about 50 and 550 m, and then these layers.
inline Plan overHills(std::string_view layers, std::uint32_t seed = 1) {
  return Plan(newRecipeOfLayers(fmt::format(
                                    R"({{"type": "constant", "value": 300}},
         {{"type": "noise", "wavelength": 1500, "amplitude": 130, "octaves": 7}}{}{})",
                                    layers.empty() ? "" : ",", layers),
                                seed));
}

inline Plan overPlain(double height, std::string_view layers) {
  return Plan(
      newRecipeOfLayers(fmt::format(R"({{"type": "constant", "value": {}}}, {})", height, layers)));
}

/// Those of the last road or river.
inline std::vector<Station> stationsOf(const Plan& plan) {
  return plan.lines().back().survey->get<Corridor>(sharedCpu(), 0)->stations;
}

/// Along the last road or river, at and between its stations, so many half widths to its left.
inline std::vector<Vec2> placesAlong(const Plan& plan, double aside = 0) {
  const std::vector<Station> stations = stationsOf(plan);
  std::vector<Vec2> places;
  for (std::size_t i = 0; i + 1 < stations.size(); ++i) {
    const Vec2 run = stations[i + 1].place - stations[i].place;
    const Vec2 left = leftOf(run) * (aside * stations[i].halfWidth / length(run));
    for (const double share : {0.0, 0.5}) places.push_back(stations[i].place + run * share + left);
  }
  return places;
}

/// The most by which water stands above a dry neighbour, on a square of 400 × 400 samples.
inline double highestWaterWall(const Plan& plan, Vec2 center, double extentMetres) {
  constexpr int side = 400;
  const Raster raster(center, extentMetres, side, side);
  const std::vector<float> height = valuesOn(raster, plan.program("height"));
  const std::vector<float> water = valuesOn(raster, plan.program("water_level"));
  double highest = 0;
  for (int i = side; i < side * (side - 1); ++i) {
    if (water[i] <= height[i] || i % side == 0 || i % side == side - 1) continue;
    for (const int next : {i - 1, i + 1, i - side, i + side})
      highest = std::max<double>(highest, water[i] - std::max(height[next], water[next]));
  }
  return highest;
}

}  // namespace skerry
