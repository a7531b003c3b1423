#pragma once

// Centripetal Catmull-Rom splines (Yuksel, Schaefer and Keyser, 2011), which form no loop or cusp
// between two points however unevenly those are spaced.

#include <span>
#include <vector>

#include "engine/core/drawing.h"

namespace skerry {

struct CurvePoint {
  Vec2 place;
  /// Metres from the start.
  double along = 0;
  /// The drawn point at or before it, and how far it is on the way to the next.
  std::size_t span = 0;
  double share = 0;
};

/// A smooth curve through drawn points. It has a corner where a point is given twice in a row.
class Spline {
 public:
  Spline(const PathPoints& points, bool isClosed);

  /// That of the straight lines between the points.
  double chordMetres() const;

  /// Places about this far apart, and at least `leastSteps` to a span, that include every drawn
  /// point. A closed curve ends with its first place again.
  std::vector<CurvePoint> traced(double spacingMetres, int leastSteps = 1) const;

 private:
  std::vector<Vec2> places_;
  bool isClosed_;
};

/// Sets CurvePoint::along.
void measureCurve(std::span<CurvePoint> curve);

/// The unit vector along a curve at one of its places, or 0 if it has no length there.
Vec2 headingAt(std::span<const CurvePoint> curve, std::size_t index);

}  // namespace skerry
