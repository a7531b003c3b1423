#include "lab/scene/plot.h"

#include <algorithm>

#include "engine/core/units.h"

namespace skerry {
namespace {

std::vector<double> ticksOver(Range range, double step) {
  std::vector<double> ticks;
  for (auto k = std::lround(std::ceil(range.low / step - 1e-9));; ++k) {
    const double tick = static_cast<double>(k) * step;
    if (tick > range.high + step * 1e-9) return ticks;
    ticks.push_back(tick);
  }
}

}  // namespace

Vec2 Viewport::operator()(Vec2 point) const {
  const Vec2 size = box.high - box.low;
  return {box.low.x + (point.x - x.low) / (x.high - x.low) * size.x,
          box.high.y - (point.y - y.low) / (y.high - y.low) * size.y};
}

Polyline Viewport::operator()(Polyline points) const {
  for (Vec2& point : points) point = (*this)(point);
  return points;
}

Vec2 Viewport::pointAt(Vec2 place) const {
  const Vec2 size = box.high - box.low;
  return {x.low + (place.x - box.low.x) / size.x * (x.high - x.low),
          y.low + (box.high.y - place.y) / size.y * (y.high - y.low)};
}

Viewport viewportAround(const Polyline& points, const Box& box) {
  Box bounds = points.empty() ? Box{} : Box{points[0], points[0]};
  for (const Vec2 point : points) {
    bounds = {{std::min(bounds.low.x, point.x), std::min(bounds.low.y, point.y)},
              {std::max(bounds.high.x, point.x), std::max(bounds.high.y, point.y)}};
  }
  const Vec2 size = box.high - box.low;
  const Vec2 span = bounds.high - bounds.low;
  const Vec2 middle = (bounds.low + bounds.high) / 2;
  const Vec2 half = size * (std::max({span.x / size.x, span.y / size.y, 1e-9}) / 2);
  return {box, {middle.x - half.x, middle.x + half.x}, {middle.y - half.y, middle.y + half.y}};
}

Plot::Plot(Scene& scene, const Box& box, const PlotAxes& axes)
    : scene_(&scene),
      view_{
          {box.low + Vec2{axes.labelsY ? 34.0 : 0.0, 0}, box.high - Vec2{0, 34}}, axes.x, axes.y} {
  const Box& area = view_.box;
  scene.fill(cornersOf(area), paints::plate);
  const auto stepFor = [](Range range, double room, double leastGap) {
    return roundStep((range.high - range.low) * leastGap * 2.5 / room);
  };
  const double xStep = stepFor(axes.x, area.high.x - area.low.x, 40);
  for (const double x : ticksOver(axes.x, axes.logarithmicX ? std::max(xStep, 1.0) : xStep)) {
    const Vec2 foot = view_({x, axes.y.low});
    scene.line({foot, view_({x, axes.y.high})}, paints::rule, 0.7);
    const std::string text = formatDecimal(axes.logarithmicX ? std::exp2(x) : x, 4);
    scene.label({foot + Vec2{0, 10}, text, paints::muted, {0.5, 0.5}, 11});
  }
  for (const double y : ticksOver(axes.y, stepFor(axes.y, area.high.y - area.low.y, 28))) {
    const Vec2 start = view_({axes.x.low, y});
    scene.line({start, view_({axes.x.high, y})}, paints::rule, 0.7);
    if (!axes.labelsY) continue;
    scene.label({start - Vec2{5, 0}, formatDecimal(y, 4), paints::muted, {1, 0.5}, 11});
  }
  scene.label({{(area.low.x + area.high.x) / 2, box.high.y - 8},
               axes.xTitle,
               paints::muted,
               {0.5, 0.5},
               12});
}

void Plot::curve(const Polyline& points, Paint paint, double width) {
  scene_->clipTo(view_.box);
  scene_->line(view_(points), paint, width);
  scene_->clipTo({});
}

void Plot::graph(const std::function<double(double)>& function, Paint paint, double width) {
  constexpr int steps = 400;
  Polyline points;
  for (int k = 0; k <= steps; ++k) {
    const double x = view_.x.low + (view_.x.high - view_.x.low) * k / steps;
    points.push_back({x, function(x)});
  }
  curve(points, paint, width);
}

void Plot::key(const std::string& text, Paint paint, bool atLeft) {
  const Vec2 at{atLeft ? view_.box.low.x + 9 : view_.box.high.x - 9,
                view_.box.low.y + 14 + 17 * keyCount_++};
  scene_->label({at, text, paint, {atLeft ? 0.0 : 1.0, 0.5}, 12});
}

}  // namespace skerry
