#pragma once

#include <vector>

#include "engine/core/position.h"
#include "engine/core/vec2.h"

namespace skerry {

/// Square samples over a region, lying on both of its edges. Row 0 is the north edge.
class Raster {
 public:
  static constexpr int defaultSide = 1025;

  /// `extentMetres` is the east-west width. Throws InputError if the width is under 2, the height
  /// under 1, or a sample would lie outside the world.
  Raster(Vec2 center, double extentMetres, int width, int height);

  Vec2 center() const { return center_; }
  double extent() const { return extent_; }
  /// From the first sample to the last, along each axis.
  Vec2 span() const { return {extent(), y(0) - y(height() - 1)}; }
  int width() const { return width_; }
  int height() const { return height_; }
  double step() const { return step_; }

  /// Unrounded, in metres.
  double x(int column) const { return west_ + column * step_; }
  double y(int row) const { return north_ - row * step_; }

  std::vector<Coordinate> columns(int first, int count) const;
  std::vector<Coordinate> rows(int first, int count) const;

 private:
  Vec2 center_;
  double extent_;
  int width_;
  int height_;
  double step_ = 0;
  double west_ = 0;
  double north_ = 0;
};

}  // namespace skerry
