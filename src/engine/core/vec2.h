#pragma once

#include <algorithm>
#include <cmath>

namespace skerry {

/// A point or direction in the plane. In the world, x is east and y is north, in metres.
struct Vec2 {
  double x = 0;
  double y = 0;

  bool operator==(const Vec2&) const = default;
  friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend Vec2 operator*(Vec2 a, double scale) { return {a.x * scale, a.y * scale}; }
  friend Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
};

inline double dot(Vec2 a, Vec2 b) {
  return a.x * b.x + a.y * b.y;
}

inline double cross(Vec2 a, Vec2 b) {
  return a.x * b.y - a.y * b.x;
}

/// The same on every platform: IEEE 754 fixes sqrt, but not hypot.
inline double length(Vec2 a) {
  return std::sqrt(dot(a, a));
}

inline Vec2 lerp(Vec2 from, Vec2 to, double share) {
  return from + (to - from) * share;
}

/// Turned a quarter anticlockwise.
inline Vec2 leftOf(Vec2 a) {
  return {-a.y, a.x};
}

/// Where a point comes closest to a segment.
struct SegmentFoot {
  SegmentFoot(Vec2 from, Vec2 to, Vec2 point) {
    const Vec2 run = to - from;
    onLine = dot(run, run) > 0 ? dot(point - from, run) / dot(run, run) : 0;
    share = std::clamp(onLine, 0.0, 1.0);
    const Vec2 away = point - from - run * share;
    squaredDistance = dot(away, away);
  }

  /// From 0 at `from` to 1 at `to`, and the same if the segment went on for ever.
  double share;
  double onLine;
  double squaredDistance;
};

/// An axis-aligned box, edges included.
struct Box {
  Vec2 low;
  Vec2 high;
};

inline bool overlaps(const Box& a, const Box& b) {
  return a.low.x <= b.high.x && a.high.x >= b.low.x && a.low.y <= b.high.y && a.high.y >= b.low.y;
}

inline bool encloses(const Box& outer, const Box& inner) {
  return outer.low.x <= inner.low.x && outer.high.x >= inner.high.x && outer.low.y <= inner.low.y &&
         outer.high.y >= inner.high.y;
}

/// Whether a place is in the box, less its east and north edges.
inline bool holdsHalfOpen(const Box& box, Vec2 place) {
  return place.x >= box.low.x && place.x < box.high.x && place.y >= box.low.y &&
         place.y < box.high.y;
}

/// The least box around both.
inline Box joined(const Box& a, const Box& b) {
  return {{std::min(a.low.x, b.low.x), std::min(a.low.y, b.low.y)},
          {std::max(a.high.x, b.high.x), std::max(a.high.y, b.high.y)}};
}

/// What two boxes that overlap have in common.
inline Box intersection(const Box& a, const Box& b) {
  return {{std::max(a.low.x, b.low.x), std::max(a.low.y, b.low.y)},
          {std::min(a.high.x, b.high.x), std::min(a.high.y, b.high.y)}};
}

inline Box boxAround(Vec2 a, Vec2 b) {
  return joined({a, a}, {b, b});
}

/// With this much more on every side.
inline Box grown(const Box& box, double margin) {
  return {box.low - Vec2{margin, margin}, box.high + Vec2{margin, margin}};
}

inline Box moved(const Box& box, Vec2 offset) {
  return {box.low + offset, box.high + offset};
}

inline Box squareAbout(Vec2 center, double extentMetres) {
  const Vec2 half{extentMetres / 2, extentMetres / 2};
  return {center - half, center + half};
}

}  // namespace skerry
