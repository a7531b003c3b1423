#include "engine/layers/islands/island_shape.h"

#include <algorithm>
#include <numbers>

#include "engine/core/exact_math.h"
#include "engine/core/hash.h"
#include "engine/core/work.h"
#include "engine/layers/fractal.h"

namespace skerry {
namespace {

constexpr double fullSide = 1000;
// High points keep this far from the rim, and elevation fades to nothing over the outer part of it.
constexpr double highPointMargin = 180;
constexpr double rimFade = 90;
constexpr double rimWear = 0.55;
constexpr double warpWavelength = 300;

Vec2 pointInDisc(Random& random) {
  const double radius = std::sqrt(random.uniform());
  return exact::direction(random.uniform()) * radius;
}

}  // namespace

std::uint64_t ShapeOptions::hash() const {
  return hashOf(highPoints, foothills, foothillRings, leastPeak, mostPeak, exponent, warp,
                coastLevel);
}

double highPointElevation(double x, double r, double d, double twoToTheB) {
  const double inverse = 1 / std::max(x, 1e-3);
  const double ripple = std::abs(exact::sinTurns(500 * std::numbers::inv_pi * d * inverse));
  return std::min((8 * r * ripple + twoToTheB) * inverse, 1.0);
}

IslandShape::IslandShape(const Region& island, const ShapeOptions& options)
    : options_(options),
      seed_(island.seed),
      side_(fullSide * exact::pow(island.scale, 0.27)),
      metresPerUnit_(2 * island.radius / side_) {
  Random random(hashOf(seed_, std::string_view("high points")));
  const bool isFullSize = island.scale == 1;
  if (!isFullSize) tallness_ = exact::pow(island.scale, 0.8) * random.uniform(0.55, 1);

  // High points fill an ellipse, of any shape from round to a chain.
  const double reach = side_ / 2 - highPointMargin;
  const double narrowing = random.uniform(isFullSize ? 0.7 : 0.25, 1);
  const Vec2 along = exact::direction(random.uniform());
  const Vec2 across{-along.y * narrowing, along.x * narrowing};
  const double room =
      reach / (fullSide / 2 - highPointMargin) * std::sqrt(isFullSize ? 1 : narrowing);
  const int count =
      std::max(static_cast<int>(options.highPoints * room), std::min(options.highPoints, 3));

  const auto candidate = [&] {
    const Vec2 unit = pointInDisc(random);
    return Vec2{side_ / 2, side_ / 2} + (along * unit.x + across * unit.y) * reach;
  };
  const auto clearance = [&](Vec2 place) {
    double least = side_;
    for (const HighPoint& other : highPoints_) least = std::min(least, length(other.place - place));
    return least;
  };
  // Mitchell's best-candidate rule spaces them out.
  for (int i = 0; i < count; ++i) {
    const Vec2 first = candidate();
    const Vec2 second = candidate();
    const double b = random.uniform(options.leastPeak, options.mostPeak);
    highPoints_.push_back({clearance(first) >= clearance(second) ? first : second, exact::exp2(b)});
  }
}

std::vector<Vec2> IslandShape::warped(std::span<const Vec2> places, const CpuBackend& cpu) const {
  const Warp warp = fractalWarp({.basis = Basis::OpenSimplex2S,
                                 .wavelengthMetres = warpWavelength,
                                 .amplitude = options_.warp,
                                 .octaves = 4,
                                 .seed = seed_});
  const std::vector<float> east = cpu.sampleAt(Program(warp.east), places);
  const std::vector<float> north = cpu.sampleAt(Program(warp.north), places);
  std::vector<Vec2> result(places.size());
  for (std::size_t i = 0; i < places.size(); ++i) result[i] = places[i] + Vec2{east[i], north[i]};
  return result;
}

std::vector<Vec2> IslandShape::summits(const CpuBackend& cpu) const {
  std::vector<Vec2> places;
  for (const HighPoint& point : highPoints_) places.push_back(point.place);
  // Damped fixed-point steps undo the warp.
  for (int step = 0; step < 40; ++step) {
    const std::vector<Vec2> landings = warped(places, cpu);
    for (std::size_t i = 0; i < places.size(); ++i) {
      places[i] = places[i] + (highPoints_[i].place - landings[i]) * 0.25;
    }
  }
  return places;
}

double IslandShape::combinedElevation(Vec2 place) const {
  double sum = 0;
  for (const HighPoint& point : highPoints_) {
    // The formula is flat wherever it reaches 1. Measuring from above the map rounds the summit
    // off.
    const double lift = point.twoToTheB + 4 * options_.foothills;
    const Vec2 offset = place - point.place;
    const double elevation =
        highPointElevation(std::sqrt(dot(offset, offset) + lift * lift), options_.foothills,
                           options_.foothillRings, point.twoToTheB);
    double power = elevation;
    for (int k = 1; k < options_.exponent; ++k) power *= elevation;
    sum += power;
  }
  return exact::pow(sum, 1.0 / options_.exponent);
}

std::vector<float> IslandShape::elevations(std::span<const Vec2> places,
                                           const CpuBackend& cpu) const {
  const std::vector<Vec2> landings = warped(places, cpu);
  std::vector<float> result(places.size());
  spreadWork(places.size(), 2048, [&](std::size_t first, std::size_t end) {
    for (std::size_t i = first; i < end; ++i) {
      // The warp also wears the rim back unevenly, so that no circle shows on the sea floor.
      const double wear = std::min(length(landings[i] - places[i]) * rimWear, rimFade / 2);
      const double toRim = side_ / 2 - length(places[i] - Vec2{side_ / 2, side_ / 2}) - wear;
      if (toRim <= 0) continue;
      const double share = std::min(toRim / rimFade, 1.0);
      result[i] = static_cast<float>(combinedElevation(landings[i]) * share * (2 - share));
    }
  });
  return result;
}

}  // namespace skerry
