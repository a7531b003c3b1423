#include "engine/core/curve.h"

#include <algorithm>

namespace skerry {

std::vector<CurveSegment> curveSegments(const Curve& points, bool smooth) {
  const std::size_t last = points.size() - 1;
  const auto width = [&](std::size_t i) { return points[i + 1].x - points[i].x; };
  const auto secant = [&](std::size_t i) { return (points[i + 1].y - points[i].y) / width(i); };
  const auto tangent = [&](std::size_t i) {
    if (i == 0) return secant(0);
    if (i == last) return secant(last - 1);
    if (secant(i - 1) * secant(i) <= 0) return 0.0;
    const double before = width(i - 1) + 2 * width(i);
    const double after = 2 * width(i - 1) + width(i);
    return (before + after) / (before / secant(i - 1) + after / secant(i));
  };

  std::vector<CurveSegment> segments;
  for (std::size_t i = 0; i < last; ++i) {
    const double rise = points[i + 1].y - points[i].y;
    CurveSegment segment{.start = points[i], .width = width(i), .linear = rise};
    if (smooth && last > 1) {
      const double leaving = tangent(i) * width(i);
      const double arriving = tangent(i + 1) * width(i);
      segment.linear = leaving;
      segment.quadratic = 3 * rise - 2 * leaving - arriving;
      segment.cubic = leaving + arriving - 2 * rise;
    }
    segments.push_back(segment);
  }
  return segments;
}

double evaluateCurve(const std::vector<CurveSegment>& segments, double x) {
  const CurveSegment* segment = segments.data();
  for (const CurveSegment& candidate : segments) {
    if (x >= candidate.start.x) segment = &candidate;
  }
  const double t = std::clamp((x - segment->start.x) / segment->width, 0.0, 1.0);
  return segment->start.y + t * (segment->linear + t * (segment->quadratic + t * segment->cubic));
}

}  // namespace skerry
