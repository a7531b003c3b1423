#include "lab/sketches/voxel/site.h"

#include <algorithm>

#include "engine/recipe/terrain.h"

namespace skerry {
namespace {

constexpr int layersUnderGround = 22;
constexpr int layersOverGround = 22;

}  // namespace

VoxelSite surveySite(const Plan& plan, const Backend& backend, Vec2 center, int side,
                     double voxelMetres) {
  const int half = side / 2;
  const Vec2 corner{std::floor(center.x / voxelMetres) - half,
                    std::floor(center.y / voxelMetres) - half};
  const std::vector<std::vector<float>> planes = samplePlanes(
      backend, plan.program(std::vector<std::string>{"height", "water_level", "biome", "color"}),
      Samples::grid(spacedCoordinates((corner.x + 0.5) * voxelMetres, voxelMetres, side),
                    spacedCoordinates((corner.y + 0.5) * voxelMetres, voxelMetres, side)),
      0);
  const auto [lowest, highest] = std::minmax_element(planes[0].begin(), planes[0].end());
  const double floor = std::floor(*lowest / voxelMetres) - layersUnderGround;
  const double top =
      std::max(*highest, *std::max_element(planes[1].begin(), planes[1].end())) / voxelMetres +
      layersOverGround;

  VoxelSite site{side,
                 static_cast<int>(std::min<double>(top - floor, mostVoxelLayers)),
                 {corner.x, corner.y, floor},
                 SquareGrid<float>(side),
                 SquareGrid<float>(side),
                 SquareGrid<Biome>(side),
                 SquareGrid<Color>(side)};
  for (int column = 0; column < site.ground.size(); ++column) {
    site.ground[column] = static_cast<float>(planes[0][column] / voxelMetres - floor);
    site.water[column] = static_cast<float>(planes[1][column] / voxelMetres - floor);
    site.biomes[column] = static_cast<Biome>(static_cast<unsigned>(planes[2][column]));
    site.colors[column] = Color::fromSample(planes[3][column]);
  }
  return site;
}

Vec2 scenicPlace(const Plan& plan, const Backend& backend, const Box& region, double blockMetres) {
  constexpr int samples = 160;
  constexpr int window = 5;
  const double step =
      std::min(blockMetres / (window - 1), (region.high.x - region.low.x) / (samples - 1) * 4);
  const Vec2 middle = (region.low + region.high) / 2;
  const int count =
      std::clamp(static_cast<int>((region.high.x - region.low.x) / step), window, samples);
  const Vec2 first = middle - Vec2{step, step} * ((count - 1) / 2.0);
  const std::vector<std::vector<float>> planes =
      samplePlanes(backend, plan.program(std::vector<std::string>{"height", "water_level"}),
                   Samples::grid(spacedCoordinates(first.x, step, count),
                                 spacedCoordinates(first.y, step, count)),
                   0);

  std::pair<double, Vec2> best{-HUGE_VAL, middle};
  for (int row = 0; row + window <= count; ++row) {
    for (int column = 0; column + window <= count; ++column) {
      Range heights{HUGE_VAL, -HUGE_VAL};
      int wet = 0;
      for (int k = 0; k < window * window; ++k) {
        const int index = (row + k / window) * count + column + k % window;
        const double surface = std::max(planes[0][index], planes[1][index]);
        heights = {std::min(heights.low, surface), std::max(heights.high, surface)};
        wet += planes[1][index] > planes[0][index] ? 1 : 0;
      }
      // A fifth of it under water, and hills up to a third of its width.
      const double score = -std::abs(wet - window) / 40.0 - (wet == 0 ? 0.15 : 0) -
                           std::abs((heights.high - heights.low) / blockMetres - 0.33);
      if (score > best.first)
        best = {score, first + Vec2{column + (window - 1) / 2.0, row + (window - 1) / 2.0} * step};
    }
  }
  return best.second;
}

}  // namespace skerry
