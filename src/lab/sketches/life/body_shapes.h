#pragma once

// How a skeleton becomes outlines, and a flat face goes round a head.

#include <functional>

#include "lab/scene/scene.h"

namespace skerry {

/// The closed curve of quadratic Béziers that has these control points, and runs through the middle
/// of each side between them. It has `steps` points for each.
Polyline bezierLoop(const Polyline& controls, int steps = 8);

/// The control points of a limb's outline: up one side of the joints, round the end, and back.
/// `halfWidth` gets the share of the way along the whole limb.
Polyline limbControls(const Polyline& joints, const std::function<double(double)>& halfWidth);

/// An ellipsoid that faces the viewer until it turns. y is up.
struct Head {
  Vec2 center;
  Vec2 radii{1, 1};
  /// Toward the viewer's right, and upward.
  double turnDegrees = 0;
  double nodDegrees = 0;

  /// Where a point of the face is seen. The face is flat, with x and y in radians of longitude and
  /// latitude. `lift` raises it off the head, as a share of the radius. A point on the far side is
  /// held at the rim, unless it is lifted.
  Vec2 project(Vec2 face, double lift = 0) const;
  /// Whether it is on the near side.
  bool shows(Vec2 face) const;
};

}  // namespace skerry
