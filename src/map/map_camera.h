#pragma once

#include "engine/core/vec2.h"

namespace skerry {

/// What a map shows. Pixels count from the top left of the map, with y down.
class MapCamera {
 public:
  static constexpr double leastMetresPerPixel = 1.0 / 256;
  static constexpr double mostMetresPerPixel = 2e5;

  Vec2 center() const { return center_; }
  double metresPerPixel() const { return metresPerPixel_; }
  Vec2 sizePixels() const { return sizePixels_; }
  Box visible() const;

  Vec2 toWorld(Vec2 pixel) const;
  Vec2 toPixel(Vec2 metres) const;

  void resize(Vec2 sizePixels);
  void moveTo(Vec2 center);
  void setMetresPerPixel(double metresPerPixel);
  /// Fits a square of ground into the shorter side.
  void frame(Vec2 center, double extentMetres);

  /// The ground follows a pointer that moves this far.
  void drag(Vec2 pixels);
  /// Magnifies by `factor`, keeping the ground under `pixel` where it is.
  void zoomAbout(Vec2 pixel, double factor);
  /// `direction` is east and north. Its length does not matter, so a diagonal is no faster.
  void walk(Vec2 direction, double pixelsPerSecond, double seconds);

  bool operator==(const MapCamera&) const = default;

 private:
  Vec2 center_;
  double metresPerPixel_ = 8;
  Vec2 sizePixels_{1, 1};
};

}  // namespace skerry
