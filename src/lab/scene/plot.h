#pragma once

#include <functional>

#include "engine/core/parameter.h"
#include "lab/scene/scene.h"

namespace skerry {

/// Takes a rectangle of some plane, with y up, to a box of a scene.
struct Viewport {
  Box box;
  Range x{0, 1};
  Range y{0, 1};

  Vec2 operator()(Vec2 point) const;
  Polyline operator()(Polyline points) const;
  /// The other way.
  Vec2 pointAt(Vec2 place) const;
  /// Scene units for each unit of x.
  double scale() const { return (box.high.x - box.low.x) / (x.high - x.low); }
};

/// The largest viewport of one scale on both axes that shows all the points, in the middle of a
/// box.
Viewport viewportAround(const Polyline& points, const Box& box);

struct PlotAxes {
  Range x;
  Range y;
  std::string xTitle;
  /// Whether x is the base-2 logarithm of what its ticks should say.
  bool logarithmicX = false;
  bool labelsY = true;
};

/// A line chart. Its ticks and titles lie inside `box`.
class Plot {
 public:
  Plot(Scene& scene, const Box& box, const PlotAxes& axes);

  const Viewport& view() const { return view_; }
  void curve(const Polyline& points, Paint paint, double width = 1.6);
  void graph(const std::function<double(double)>& function, Paint paint, double width = 1.6);
  /// Adds a line to the key in the top right corner, or the top left.
  void key(const std::string& text, Paint paint, bool atLeft = false);

 private:
  Scene* scene_;
  Viewport view_;
  int keyCount_ = 0;
};

}  // namespace skerry
