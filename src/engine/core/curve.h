#pragma once

#include <vector>

#include "engine/core/vec2.h"

namespace skerry {

/// Control points of y = f(x), at least two, with x strictly rising.
using Curve = std::vector<Vec2>;

/// y = start.y + t·(linear + t·(quadratic + t·cubic)), with t = (x − start.x) / width.
struct CurveSegment {
  Vec2 start;
  double width = 0;
  double linear = 0;
  double quadratic = 0;
  double cubic = 0;
};

/// One segment between each pair of points: straight, or if `smooth` a monotone cubic, which never
/// overshoots its points (Fritsch and Butland, 1984).
std::vector<CurveSegment> curveSegments(const Curve& points, bool smooth);

/// Holds the end values beyond the ends.
double evaluateCurve(const std::vector<CurveSegment>& segments, double x);

}  // namespace skerry
