#include "engine/geometry/spline.h"

namespace skerry {
namespace {

// At `here`, for the span that leads to `ahead`, for a parameter that runs from 0 to 1 over that.
Vec2 splineTangent(Vec2 behind, Vec2 here, Vec2 ahead) {
  const double before = std::sqrt(length(here - behind));
  const double after = std::sqrt(length(ahead - here));
  if (before == 0) return ahead - here;
  return ((here - behind) / before - (ahead - behind) / (before + after)) * after + (ahead - here);
}

}  // namespace

Spline::Spline(const PathPoints& points, bool isClosed) : isClosed_(isClosed) {
  for (const PathPoint& point : points) places_.push_back(point.place);
  // Outlines from other tools end with their first point.
  if (isClosed && places_.size() > 1 && places_.back() == places_[0]) places_.pop_back();
}

double Spline::chordMetres() const {
  double metres = 0;
  for (std::size_t i = 1; i < places_.size(); ++i) metres += length(places_[i] - places_[i - 1]);
  return isClosed_ && !places_.empty() ? metres + length(places_.back() - places_[0]) : metres;
}

std::vector<CurvePoint> Spline::traced(double spacingMetres, int leastSteps) const {
  if (places_.empty()) return {};
  const std::ptrdiff_t count = std::ssize(places_);
  const auto at = [&](std::ptrdiff_t i) {
    return places_[isClosed_ ? (i + count) % count : std::clamp<std::ptrdiff_t>(i, 0, count - 1)];
  };
  const std::ptrdiff_t spans = isClosed_ ? count : count - 1;
  std::vector<CurvePoint> curve;
  for (std::ptrdiff_t span = 0; span < spans; ++span) {
    const Vec2 from = at(span);
    const Vec2 run = at(span + 1) - from;
    if (length(run) == 0) continue;
    const Vec2 leaving = splineTangent(at(span - 1), from, at(span + 1));
    const Vec2 arriving = splineTangent(at(span + 2), at(span + 1), from) * -1;
    const int steps =
        std::max(leastSteps, static_cast<int>(std::ceil(length(run) / spacingMetres)));
    for (int step = 0; step < steps; ++step) {
      const double t = static_cast<double>(step) / steps;
      const Vec2 bend = (leaving * (1 - t) - arriving * t) * (t * (1 - t));
      curve.push_back(
          {from + (run * (t * t * (3 - 2 * t)) + bend), 0, static_cast<std::size_t>(span), t});
    }
  }
  curve.push_back({at(spans), 0, static_cast<std::size_t>(spans), 0});
  measureCurve(curve);
  return curve;
}

void measureCurve(std::span<CurvePoint> curve) {
  for (std::size_t i = 1; i < curve.size(); ++i)
    curve[i].along = curve[i - 1].along + length(curve[i].place - curve[i - 1].place);
}

Vec2 headingAt(std::span<const CurvePoint> curve, std::size_t index) {
  const Vec2 run =
      curve[std::min(index + 1, curve.size() - 1)].place - curve[index > 0 ? index - 1 : 0].place;
  return length(run) > 0 ? run / length(run) : Vec2{};
}

}  // namespace skerry
