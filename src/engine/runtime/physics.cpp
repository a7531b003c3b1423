// Layers can make cliffs of any steepness, so neither search can take long strides safely. Both
// sample densely, in batches.

#include "engine/runtime/physics.h"

#include <fmt/format.h>

#include <cmath>

#include "engine/core/error.h"
#include "engine/core/exact_math.h"
#include "engine/recipe/terrain.h"

namespace skerry {
namespace {

// Across the ground: a ray's stride, which far off grows to this share of the way so far.
constexpr double rayStrideMetres = 0.25;
constexpr double rayStrideShare = 1.0 / 4000;
constexpr double farthestRayMetres = 1e5;
constexpr double hitToleranceMetres = 1e-3;
constexpr std::size_t leastRayBatch = 16;
constexpr std::size_t largestRayBatch = 512;

// The distances along a ray at which it is both in the world and among the recipe's heights.
Range stretchToSearch(const GroundRay& ray, Range heights, double mostMetres) {
  Range stretch{0, mostMetres};
  const auto keepBelow = [&](double start, double rate, double limit) {
    if (rate > 0) stretch.high = std::min(stretch.high, (limit - start) / rate);
    if (rate < 0) stretch.low = std::max(stretch.low, (limit - start) / rate);
    if (rate == 0 && start > limit) stretch.high = -1;
  };
  for (const int axis : {0, 1}) {
    for (const double sign : {-1.0, 1.0})
      keepBelow(sign * ray.origin[axis], sign * ray.direction[axis], worldLimitMetres);
  }
  keepBelow(0, length(Vec2{ray.direction[0], ray.direction[1]}), farthestRayMetres);
  const double spare = 1 + (heights.high - heights.low) / 1000;
  keepBelow(ray.origin[2], ray.direction[2], heights.high + spare);
  if (ray.direction[2] < 0) {
    const double underAll = (heights.low - spare - ray.origin[2]) / ray.direction[2];
    stretch.high = std::min(stretch.high, std::max(underAll, 0.0));
  }
  return stretch;
}

struct RayPoint {
  double distance = 0;
  /// Above the ground.
  double clearance = 0;
};

// The first of the distances at which the ray is not above the ground, with the one before it.
std::optional<std::array<RayPoint, 2>> crossingAmong(const GroundProbe& ground,
                                                     const GroundRay& ray,
                                                     std::span<const double> distances) {
  std::vector<Vec2> places;
  for (const double distance : distances) {
    const Triple place = ray.at(distance);
    places.push_back({place[0], place[1]});
  }
  const std::vector<float> heights = ground.cpu.sampleAt(ground.height, places);
  const auto pointAt = [&](std::size_t i) {
    return RayPoint{distances[i], ray.at(distances[i])[2] - heights[i]};
  };
  for (std::size_t i = 0; i < distances.size(); ++i) {
    if (pointAt(i).clearance <= 0) return std::array{pointAt(i > 0 ? i - 1 : 0), pointAt(i)};
  }
  return {};
}

double refinedHit(const GroundProbe& ground, const GroundRay& ray,
                  std::array<RayPoint, 2> crossing) {
  const double across = length(Vec2{ray.direction[0], ray.direction[1]});
  while ((crossing[1].distance - crossing[0].distance) * across > hitToleranceMetres) {
    std::array<double, leastRayBatch> distances{};
    for (std::size_t i = 0; i < distances.size(); ++i) {
      distances[i] = std::lerp(crossing[0].distance, crossing[1].distance,
                               static_cast<double>(i) / (leastRayBatch - 1));
    }
    crossing = crossingAmong(ground, ray, distances).value();
  }
  const auto [above, below] = crossing;
  if (above.clearance <= 0) return above.distance;
  return exact::mix(above.distance, below.distance,
                    above.clearance / (above.clearance - below.clearance));
}

// Between samples, the ground is taken to stray by up to twice the most that it changes from one to
// the next. Octaves that are finer than the step show in that change too.
Range paddedRange(std::span<const float> heights, std::size_t width) {
  Range range{HUGE_VAL, -HUGE_VAL};
  for (std::size_t row = width; row + width < heights.size(); row += width) {
    for (std::size_t i = row + 1; i + 1 < row + width; ++i) {
      const auto [low, high] = std::minmax(
          {heights[i - 1], heights[i + 1], heights[i - width], heights[i + width], heights[i]});
      const double stray = 2 * std::max(high - heights[i], heights[i] - low);
      range = {std::min(range.low, heights[i] - stray), std::max(range.high, heights[i] + stray)};
    }
  }
  return range;
}

}  // namespace

GroundRay::GroundRay(const Triple& from, const Triple& toward) : origin(from), direction(toward) {
  for (const double metres : from) checkedCoordinate(metres);
  const double longest = std::max({std::abs(toward[0]), std::abs(toward[1]), std::abs(toward[2])});
  double squared = 0;
  for (double& part : direction) {
    part /= longest;
    squared += part * part;
  }
  if (!(squared >= 1)) {
    throw InputError(fmt::format("a ray cannot have the direction ({}, {}, {})", toward[0],
                                 toward[1], toward[2]));
  }
  for (double& part : direction) part /= std::sqrt(squared);
}

std::optional<double> GroundProbe::distanceAlong(const GroundRay& ray, double mostMetres) const {
  if (!(mostMetres >= 0)) throw InputError(fmt::format("max_distance cannot be {}", mostMetres));
  const Range stretch = stretchToSearch(ray, plan.heightBounds(), mostMetres);
  if (stretch.low > stretch.high) return {};
  const double across = length(Vec2{ray.direction[0], ray.direction[1]});
  std::vector<double> distances{stretch.low};
  for (std::size_t batch = leastRayBatch;; batch = std::min(2 * batch, largestRayBatch)) {
    while (distances.size() < batch && distances.back() < stretch.high) {
      const double stride = std::max(rayStrideMetres / across, rayStrideShare * distances.back());
      distances.push_back(std::min(distances.back() + stride, stretch.high));
    }
    if (const auto crossing = crossingAmong(*this, ray, distances))
      return refinedHit(*this, ray, *crossing);
    if (distances.back() >= stretch.high) return {};
    distances = {distances.back()};
  }
}

Range GroundProbe::heightsWithin(const Box& metres) const {
  constexpr double usualSteps = 128;
  constexpr double longestStepMetres = 8;
  constexpr double mostSamples = 1 << 22;
  const Range anywhere = plan.heightBounds();
  const Vec2 span = metres.high - metres.low;
  const double step = std::max(std::min({std::max(span.x, span.y) / usualSteps, longestStepMetres,
                                         plan.narrowestWithin(metres) / 2}),
                               4 / unitsPerMetre);
  // One more on every side, so that those on the edge have neighbours.
  const Vec2 counts{std::ceil(span.x / step) + 3, std::ceil(span.y / step) + 3};
  if (counts.x * counts.y > mostSamples) return anywhere;

  const auto columns = spacedCoordinates(metres.low.x - step, step, static_cast<int>(counts.x));
  const auto rows = spacedCoordinates(metres.high.y + step, -step, static_cast<int>(counts.y));
  const Range found = paddedRange(cpu.sample(height, Samples::grid(columns, rows)), columns.size());
  // For rounding, and the bed of a brook that runs between the samples.
  const double spare = step / 2 + 1e-6 * std::max(std::abs(found.low), std::abs(found.high));
  return {std::max(found.low - spare, anywhere.low), std::min(found.high + spare, anywhere.high)};
}

}  // namespace skerry
