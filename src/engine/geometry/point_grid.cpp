#include "engine/geometry/point_grid.h"

#include <limits>
#include <numeric>

namespace skerry {

PointGrid::PointGrid(std::span<const Vec2> points, double side)
    : points_(points),
      count_(1 + static_cast<int>(std::sqrt(static_cast<double>(points.size())) * 0.8)),
      pitch_(side / count_),
      starts_(static_cast<std::size_t>(count_) * count_ + 1),
      members_(points.size()) {
  const auto bucket = [&](Vec2 point) { return bucketOf(point.y) * count_ + bucketOf(point.x); };
  for (const Vec2 point : points) ++starts_[bucket(point)];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (int i = static_cast<int>(points.size()) - 1; i >= 0; --i) {
    members_[--starts_[bucket(points[i])]] = i;
  }
}

int PointGrid::nearest(Vec2 place) const {
  int best = 0;
  double bestSquared = std::numeric_limits<double>::max();
  const auto consider = [&](int index) {
    const double squared = dot(points_[index] - place, points_[index] - place);
    if (squared >= bestSquared) return;
    best = index;
    bestSquared = squared;
  };
  search(place, consider, [&] { return std::sqrt(bestSquared); });
  return best;
}

}  // namespace skerry
