#pragma once

#include "ui/kit/widgets.h"
#include "ui/session/session.h"
#include "ui/views/ground_surface.h"

namespace skerry {

/// Turns what the pointer does on a view into drawing, with the session's tool.
class DrawingPointer {
 public:
  /// Returns whether it has the drag, which then must not move the camera.
  bool update(Session& session, const GroundSurface& surface, const Touch& touch);
  /// The selected shape, the brush, and what a click would do.
  void draw(Session& session, const GroundSurface& surface, const Touch& touch) const;

 private:
  enum class Grip { None, Click, Point, Shape, Stroke };

  void press(Session& session, const GroundSurface& surface);
  void drag(Session& session, const GroundSurface& surface);
  void click(Session& session, const GroundSurface& surface) const;
  void drawBrush(const Drafting& drafting, const GroundSurface& surface) const;

  Grip grip_ = Grip::None;
  int button_ = 0;
  Vec2 pressedAt_;
  bool hasMoved_ = false;
  /// From the pointer to the held point, in pixels.
  Vec2 offset_;
  /// Where the pointer last was on the ground, while it moves a whole shape.
  Vec2 lastPlace_;
};

}  // namespace skerry
