#pragma once

// What must hold of any ground with rivers in it, found from samples alone.

#include <functional>

#include "support/sampling.h"

namespace skerry {

using PlaceSampler = std::function<std::vector<float>(const std::vector<Vec2>&)>;

inline PlaceSampler samplerOf(const Program& program) {
  return
      [program](const std::vector<Vec2>& places) { return sharedCpu().sampleAt(program, places); };
}

/// Two places, and a channel's values there.
struct Jump {
  Vec2 upper;
  Vec2 lower;
  float high = 0;
  float low = 0;
};

inline std::vector<Vec2> placesOn(const Raster& raster) {
  std::vector<Vec2> places;
  for (int j = 0; j < raster.height(); ++j) {
    for (int i = 0; i < raster.width(); ++i) places.push_back({raster.x(i), raster.y(j)});
  }
  return places;
}

/// Narrows each gap between neighbouring samples that differ by `least` down to a millimetre,
/// always keeping the half that differs more.
inline std::vector<Jump> jumpsOn(const Raster& raster, const PlaceSampler& sample, float least) {
  const std::vector<Vec2> places = placesOn(raster);
  const std::vector<float> grid = sample(places);
  std::vector<Jump> jumps;
  for (int i = 0; i + raster.width() < std::ssize(grid); ++i) {
    for (const int next : {i + 1, i + raster.width()}) {
      if (std::abs(grid[i] - grid[next]) < least || next % raster.width() == 0) continue;
      const auto [low, high] = grid[i] < grid[next] ? std::pair(i, next) : std::pair(next, i);
      jumps.push_back({places[high], places[low], grid[high], grid[low]});
    }
  }
  for (double gap = raster.x(1) - raster.x(0); gap > 1e-3; gap /= 2) {
    std::vector<Vec2> middles;
    middles.reserve(jumps.size());
    for (const Jump& jump : jumps) middles.push_back((jump.upper + jump.lower) / 2);
    const std::vector<float> values = sample(middles);
    for (std::size_t i = 0; i < jumps.size(); ++i) {
      Jump& jump = jumps[i];
      const bool isBeyond = jump.high - values[i] < values[i] - jump.low;
      (isBeyond ? jump.upper : jump.lower) = middles[i];
      (isBeyond ? jump.high : jump.low) = values[i];
    }
  }
  return jumps;
}

/// The largest of some fault, and where it is.
struct WorstPlace {
  float metres = 0;
  Vec2 place;

  void consider(float fault, Vec2 where) {
    if (fault > metres) *this = {fault, where};
  }
  friend bool operator<(const WorstPlace& worst, double limit) { return worst.metres < limit; }
  friend std::ostream& operator<<(std::ostream& out, const WorstPlace& worst) {
    return out << fmt::format("{} m at {}, {}", worst.metres, worst.place.x, worst.place.y);
  }
};

/// The most that rivers make the ground change within a millimetre.
inline WorstPlace worstTear(const Raster& raster, const Program& carved, const Program& uncarved) {
  const auto change = [&](const std::vector<Vec2>& places) {
    std::vector<float> values = sharedCpu().sampleAt(carved, places);
    const std::vector<float> before = sharedCpu().sampleAt(uncarved, places);
    std::transform(values.begin(), values.end(), before.begin(), values.begin(), std::minus());
    return values;
  };
  WorstPlace worst;
  for (const Jump& jump : jumpsOn(raster, change, 0.05F)) {
    worst.consider(jump.high - jump.low, jump.lower);
  }
  return worst;
}

/// The most that water stands above the ground and the water a millimetre away.
inline WorstPlace worstOverhang(const Raster& raster, const Program& water, const Program& ground) {
  const std::vector<Jump> jumps = jumpsOn(raster, samplerOf(water), 0.05F);
  std::vector<Vec2> feet;
  feet.reserve(jumps.size());
  for (const Jump& jump : jumps) feet.push_back(jump.lower);
  const std::vector<float> heights = sharedCpu().sampleAt(ground, feet);
  WorstPlace worst;
  for (std::size_t i = 0; i < jumps.size(); ++i) {
    worst.consider(jumps[i].high - std::max(jumps[i].low, heights[i]), feet[i]);
  }
  return worst;
}

/// Which samples of a raster are joined by water to the wet ones that pass `isStart`.
inline std::vector<bool> waterJoinedTo(const Raster& raster, const Plan& plan,
                                       const std::function<bool(Vec2)>& isStart) {
  const std::vector<float> water = valuesOn(raster, plan.program("water_level"));
  const std::vector<float> ground = valuesOn(raster, plan.program("height"));
  std::vector<bool> joined(water.size());
  std::vector<std::pair<int, int>> front;
  const auto visit = [&](int i, int j) {
    if (i < 0 || j < 0 || i >= raster.width() || j >= raster.height()) return;
    const int index = j * raster.width() + i;
    if (joined[index] || water[index] <= ground[index]) return;
    joined[index] = true;
    front.emplace_back(i, j);
  };
  for (int j = 0; j < raster.height(); ++j) {
    for (int i = 0; i < raster.width(); ++i) {
      if (isStart({raster.x(i), raster.y(j)})) visit(i, j);
    }
  }
  while (!front.empty()) {
    const auto [i, j] = front.back();
    front.pop_back();
    for (int k = 0; k < 9; ++k) visit(i + k % 3 - 1, j + k / 3 - 1);
  }
  return joined;
}

}  // namespace skerry
