#pragma once

#include <functional>
#include <optional>

#include "engine/core/drawing.h"
#include "ui/kit/theme.h"

namespace skerry {

/// How the ground lies on the screen, in a view that can be drawn on.
struct GroundSurface {
  Box box;
  /// Empty for a place behind the camera.
  std::function<std::optional<Vec2>(Vec2 metres)> toScreen;
  /// Empty for the sky.
  std::function<std::optional<Vec2>(Vec2 screen)> toGround;

  /// toGround(), rounded to a little under a pixel.
  std::optional<Vec2> roundedGroundAt(Vec2 screen) const;
  /// A line that lies on the ground.
  void drawCurve(const std::vector<Vec2>& metres, Ink ink, double thickness) const;
  void drawRing(Vec2 center, double radiusMetres, Ink ink, double thickness) const;
};

}  // namespace skerry
