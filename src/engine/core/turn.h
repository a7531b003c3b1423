#pragma once

#include "engine/core/exact_math.h"

namespace skerry {

/// Turns a region about its centre. Places "on the sheet" are those that it had before, with north
/// at the top.
class Turn {
 public:
  Turn() = default;
  Turn(Vec2 center, double degreesClockwise)
      : center_(center),
        right_(std::fmod(degreesClockwise, 360) == 0 ? Vec2{1, 0}
                                                     : exact::direction(-degreesClockwise / 360)) {}

  bool isNone() const { return right_ == Vec2{1, 0}; }
  /// The way that the sheet's rows run in the world.
  Vec2 right() const { return right_; }

  Vec2 directionInWorld(Vec2 onSheet) const {
    return right_ * onSheet.x + Vec2{-right_.y, right_.x} * onSheet.y;
  }
  Vec2 directionOnSheet(Vec2 inWorld) const {
    return {dot(inWorld, right_), dot(inWorld, {-right_.y, right_.x})};
  }
  Vec2 toWorld(Vec2 onSheet) const {
    return isNone() ? onSheet : center_ + directionInWorld(onSheet - center_);
  }
  Vec2 toSheet(Vec2 inWorld) const {
    return isNone() ? inWorld : center_ + directionOnSheet(inWorld - center_);
  }

  /// The least box that holds a turned one.
  Box boxInWorld(const Box& onSheet) const { return boxThrough(onSheet, &Turn::toWorld); }
  Box boxOnSheet(const Box& inWorld) const { return boxThrough(inWorld, &Turn::toSheet); }

 private:
  Box boxThrough(const Box& box, Vec2 (Turn::*move)(Vec2) const) const {
    const auto at = [&](double x, double y) { return (this->*move)({x, y}); };
    return joined(boxAround(at(box.low.x, box.low.y), at(box.high.x, box.high.y)),
                  boxAround(at(box.low.x, box.high.y), at(box.high.x, box.low.y)));
  }

  Vec2 center_;
  Vec2 right_{1, 0};
};

}  // namespace skerry
