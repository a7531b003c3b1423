// Marching squares, on the depth of the water.

#include "export/lake_shores.h"

#include <algorithm>
#include <map>

namespace skerry {
namespace {

constexpr double mostShoreCells = 256;
constexpr double leastShoreCellMetres = 1;
// Smaller pools and islands are below what the grid can tell.
constexpr double leastRingCells = 4;

bool ringHolds(const Ring& ring, Vec2 place) {
  bool isInside = false;
  for (std::size_t i = 1; i < ring.size(); ++i) {
    const Vec2 from = ring[i - 1];
    const Vec2 to = ring[i];
    if ((from.y > place.y) == (to.y > place.y)) continue;
    if (from.x + (place.y - from.y) / (to.y - from.y) * (to.x - from.x) > place.x)
      isInside = !isInside;
  }
  return isInside;
}

// Its outermost nodes are dry, and lie on top of their neighbours, so every ring closes in the box.
class ShoreGrid {
 public:
  ShoreGrid(const Sampler& sampler, const Box& box, double cellMetres, double level)
      : width_(nodesAlong(box.high.x - box.low.x, cellMetres)),
        height_(nodesAlong(box.high.y - box.low.y, cellMetres)) {
    const auto share = [](int node, int count) {
      return std::clamp((node - 1.0) / (count - 3), 0.0, 1.0);
    };
    for (int j = 0; j < height_; ++j) {
      for (int i = 0; i < width_; ++i) {
        places_.push_back({std::lerp(box.low.x, box.high.x, share(i, width_)),
                           std::lerp(box.low.y, box.high.y, share(j, height_))});
      }
    }
    const auto surfaces = sampler.surfacesAt(places_);
    for (int node = 0; node < width_ * height_; ++node) {
      const auto [j, i] = std::div(node, width_);
      const bool isInner = i > 0 && j > 0 && i + 1 < width_ && j + 1 < height_;
      const double depth = std::max(std::abs(level - surfaces[node][0]), 1e-6);
      depths_.push_back(isInner && isInLake(surfaces[node], level) ? depth : -depth);
    }
  }

  /// Water lies to the left of each.
  std::vector<Ring> rings() const {
    std::map<Crossing, Crossing> onward;
    for (int node = 0; node + width_ + 1 < width_ * height_; ++node) {
      if (node % width_ + 1 == width_) continue;
      const std::array around{node, node + 1, node + width_ + 1, node + width_};
      const auto corner = [&](int k) { return around[k & 3]; };
      for (int k = 4; k < 8; ++k) {
        if (!isWet(corner(k)) || isWet(corner(k + 1))) continue;
        int first = k;
        while (isWet(corner(first - 1))) --first;
        onward[{corner(k), corner(k + 1)}] = {corner(first), corner(first - 1)};
      }
    }
    std::vector<Ring> all;
    while (!onward.empty()) {
      Ring& ring = all.emplace_back();
      for (auto step = onward.begin(); step != onward.end();) {
        const Vec2 place = placeOf(step->first);
        if (ring.empty() || place != ring.back()) ring.push_back(place);
        const Crossing next = step->second;
        onward.erase(step);
        step = onward.find(next);
      }
      if (ring.back() != ring.front()) ring.push_back(ring.front());
    }
    return all;
  }

 private:
  /// A wet node, and a dry one beside it.
  using Crossing = std::pair<int, int>;

  static int nodesAlong(double metres, double cellMetres) {
    return static_cast<int>(metres / cellMetres) + 4;
  }
  bool isWet(int node) const { return depths_[node] > 0; }
  Vec2 placeOf(Crossing crossing) const {
    const auto [wet, dry] = crossing;
    // Rings that came any nearer to a node could touch once they are rounded.
    const double share = std::clamp(depths_[wet] / (depths_[wet] - depths_[dry]), 0.03, 0.97);
    return places_[wet] + (places_[dry] - places_[wet]) * share;
  }

  int width_;
  int height_;
  std::vector<Vec2> places_;
  std::vector<double> depths_;
};

}  // namespace

double ringArea(const Ring& ring) {
  double doubled = 0;
  for (std::size_t i = 2; i < ring.size(); ++i) {
    const Vec2 from = ring[i - 1] - ring[0];
    const Vec2 to = ring[i] - ring[0];
    doubled += from.x * to.y - from.y * to.x;
  }
  return doubled / 2;
}

std::vector<LakeShore> shoresOf(const Sampler& sampler, const LakeSite& lake, const Box& sheet) {
  const Box box = intersection(lake.bounds, sheet);
  const Vec2 span = box.high - box.low;
  const double cell = std::max(std::max(span.x, span.y) / mostShoreCells, leastShoreCellMetres);
  std::vector<Ring> rings = ShoreGrid(sampler, box, cell, lake.level).rings();
  std::erase_if(rings, [&](const Ring& ring) {
    return std::abs(ringArea(ring)) < leastRingCells * cell * cell;
  });
  // Islands come first, and then pools from the smallest, which is the nearest around an island.
  std::ranges::stable_sort(rings, {}, ringArea);

  std::vector<LakeShore> shores;
  for (const Ring& ring : rings) {
    if (ringArea(ring) > 0) shores.push_back({lake.layerId, lake.level, ring});
  }
  for (const Ring& ring : rings) {
    if (ringArea(ring) > 0) break;
    const auto around = std::ranges::find_if(
        shores, [&](const LakeShore& shore) { return ringHolds(shore.outline, ring[0]); });
    if (around != shores.end()) around->islands.push_back(ring);
  }
  return shores;
}

}  // namespace skerry
