#include "lab/sketches/turntable.h"

#include "engine/core/exact_math.h"
#include "lab/scene/pixels.h"

namespace skerry {

Turntable::Turntable(const Box& box, double radius, double turns) : view_{box, {-1, 1}, {-1, 1}} {
  const Vec2 right = exact::direction(turns + 0.06);
  const Vec2 tilt = exact::direction(0.055);
  axes_ = {{right.x, right.y, 0},
           {-right.y * tilt.y, right.x * tilt.y, tilt.x},
           {right.y * tilt.x, -right.x * tilt.x, tilt.y}};
  for (VecN& axis : axes_) axis = axis * (1 / radius);
}

VecN Turntable::seen(const VecN& point) const {
  return transformed(axes_, point);
}

Paint Turntable::dimmed(Paint paint, double nearness) const {
  return {mixed(paints::backdrop.color, paint.color, 0.72 + 0.42 * nearness), paint.opacity};
}

void Turntable::ball(const VecN& center, double radius, Paint paint) {
  const VecN at = seen(center);
  // In front of the sticks that end in it.
  marks_.emplace_back(
      at[2] + 0.2, Dots{{view_({at[0], at[1]})}, radius * (1 + 0.2 * at[2]), dimmed(paint, at[2])});
}

void Turntable::stick(const VecN& from, const VecN& to, Paint paint, double width) {
  const VecN a = seen(from);
  const VecN b = seen(to);
  const double nearness = (a[2] + b[2]) / 2;
  marks_.emplace_back(nearness, Shape{.runs = {view_(Polyline{{a[0], a[1]}, {b[0], b[1]}})},
                                      .stroke = dimmed(paint, nearness),
                                      .width = width});
}

void Turntable::cell(const VecN& corner, std::span<const VecN> edges, Paint paint, double width) {
  forEachWholePoint(3, 0, 1, [&](const VecN& steps) {
    const VecN start = corner + edges[0] * steps[0] + edges[1] * steps[1] + edges[2] * steps[2];
    for (int axis = 0; axis < 3; ++axis) {
      if (steps[axis] == 0) stick(start, start + edges[axis], paint, width);
    }
  });
}

void Turntable::drawOn(Scene& scene) {
  std::stable_sort(marks_.begin(), marks_.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });
  for (auto& [nearness, mark] : marks_) scene.add(std::move(mark));
  marks_.clear();
}

}  // namespace skerry
