#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "engine/core/vec2.h"

namespace skerry {

/// Points of the square from (0, 0) to (side, side), in buckets, for searching outwards.
class PointGrid {
 public:
  /// The points must outlive the grid.
  PointGrid(std::span<const Vec2> points, double side);

  /// Calls `visit(index)` for ring after ring of buckets around `place`, until every point within
  /// `radius()` of it has been seen. The radius may shrink as the search goes on.
  template <typename Visit, typename Radius>
  void search(Vec2 place, Visit visit, Radius radius) const {
    const int column = bucketOf(place.x);
    const int row = bucketOf(place.y);
    const double toWall = std::min({place.x - column * pitch_, (column + 1) * pitch_ - place.x,
                                    place.y - row * pitch_, (row + 1) * pitch_ - place.y});
    for (int ring = 0; ring < count_; ++ring) {
      for (int j = std::max(row - ring, 0); j <= std::min(row + ring, count_ - 1); ++j) {
        const int step = std::abs(j - row) == ring ? 1 : 2 * ring;
        for (int i = column - ring; i <= column + ring; i += step) {
          if (i < 0 || i >= count_) continue;
          const int bucket = j * count_ + i;
          for (int k = starts_[bucket]; k < starts_[bucket + 1]; ++k) visit(members_[k]);
        }
      }
      if (radius() <= toWall + ring * pitch_) return;
    }
  }

  /// The index of the nearest point. There must be one.
  int nearest(Vec2 place) const;

 private:
  int bucketOf(double coordinate) const {
    return std::clamp(static_cast<int>(coordinate / pitch_), 0, count_ - 1);
  }

  std::span<const Vec2> points_;
  int count_;
  double pitch_;
  std::vector<int> starts_;
  std::vector<int> members_;
};

}  // namespace skerry
