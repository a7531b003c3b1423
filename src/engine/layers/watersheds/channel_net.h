#pragma once

#include <vector>

#include "engine/core/vec2.h"

namespace skerry {

/// A point on a river's centre line, before it has a water level.
struct ChannelPoint {
  /// In cells from the first node of the basin's patch.
  Vec2 place;
  /// Those of the stream that it follows.
  float height = 0;
  float flow = 0;
  /// −1 at a mouth.
  int downstream = -1;
};

/// Joins rivers into trees. A river ends where it first meets another, so none cross.
class ChannelNet {
 public:
  /// All points must lie within so many cells of the origin, to the north and east.
  ChannelNet(int width, int height);

  /// Adds a river, from its source down. A loop in it is cut off. If it `isTributary` and meets no
  /// river, its end is led to the nearest that is as large.
  void add(std::vector<ChannelPoint> river, bool isTributary);

  /// Each comes after the one downstream.
  std::vector<ChannelPoint> points() const;

 private:
  struct Crossing {
    /// The upper end of the segment that is crossed.
    int point = -1;
    double alongNew = 2;
    double alongOld = 0;
  };
  struct Listing {
    int point;
    int next;
  };

  template <typename Visit>
  void forEachBucket(Vec2 from, Vec2 to, Visit visit) const;
  int append(const ChannelPoint& point);
  void link(int from, int to);
  Crossing firstCrossing(int from, Vec2 to, int end) const;
  int nearestRiver(const ChannelPoint& mouth) const;

  int width_;
  int height_;
  std::vector<ChannelPoint> points_;
  /// Points in loops that have been cut off.
  std::vector<bool> isDropped_;
  /// For each cell, a list of the segments that may pass through it.
  std::vector<int> firstListings_;
  std::vector<Listing> listings_;
};

}  // namespace skerry
