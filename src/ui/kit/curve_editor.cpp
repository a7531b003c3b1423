#include "ui/kit/curve_editor.h"

#include <algorithm>

#include "engine/core/units.h"
#include "ui/kit/fields.h"

namespace skerry {
namespace {

/// Maps a box of values, with y up, to a box of pixels.
struct CurvePlot {
  Box values;
  Box pixels;

  Vec2 valuesPerPixel() const {
    return {sizeOf(values).x / sizeOf(pixels).x, sizeOf(values).y / sizeOf(pixels).y};
  }
  Vec2 toPixel(Vec2 value) const {
    return {pixels.low.x + (value.x - values.low.x) / valuesPerPixel().x,
            pixels.high.y - (value.y - values.low.y) / valuesPerPixel().y};
  }
  Vec2 toValue(Vec2 pixel) const {
    const Vec2 step = valuesPerPixel();
    return {roundedTo(values.low.x + (pixel.x - pixels.low.x) * step.x, step.x),
            roundedTo(values.low.y + (pixels.high.y - pixel.y) * step.y, step.y)};
  }
};

Box boundsOf(const Curve& curve) {
  Box bounds{curve.front(), curve.back()};
  const auto [lowest, highest] =
      std::minmax_element(curve.begin(), curve.end(), [](Vec2 a, Vec2 b) { return a.y < b.y; });
  const double padding = lowest->y == highest->y ? sizeOf(bounds).x / 2 : 0;
  bounds.low.y = lowest->y - padding;
  bounds.high.y = highest->y + padding;
  return bounds;
}

/// The curve's bounds, which hold still during a drag so that the point stays under the pointer.
Box steadyBounds(const Curve& curve, bool dragging) {
  Box bounds = boundsOf(curve);
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  int slot = 0;
  for (double* edge : {&bounds.low.x, &bounds.low.y, &bounds.high.x, &bounds.high.y}) {
    const ImGuiID id = ImGui::GetID(("edge " + std::to_string(slot++)).c_str());
    if (!dragging) storage.SetFloat(id, static_cast<float>(*edge));
    if (dragging) *edge = storage.GetFloat(id);
  }
  return bounds;
}

/// `wanted`, kept within range and between the neighbours of point `index`.
Vec2 allowedPoint(const Parameter& parameter, const Curve& curve, std::size_t index, Vec2 wanted) {
  const auto [low, high] = parameter.range;
  const double gap = std::max((curve.back().x - curve.front().x) / 1000, 2e-6);
  const double least = index > 0 ? curve[index - 1].x + gap : low;
  const double most = index + 1 < curve.size() ? curve[index + 1].x - gap : high;
  return {least <= most ? std::clamp(wanted.x, least, most) : curve[index].x,
          std::clamp(wanted.y, low, high)};
}

/// Its index, or -1.
int pointUnderPointer(const CurvePlot& plot, const Curve& curve) {
  int nearest = -1;
  double reach = px(10);
  for (std::size_t i = 0; i < curve.size(); ++i) {
    const double distance = length(plot.toPixel(curve[i]) - pointerPosition());
    if (distance > reach) continue;
    reach = distance;
    nearest = static_cast<int>(i);
  }
  return nearest;
}

void drawCurve(const CurvePlot& plot, const Box& frame, const Curve& curve, bool smooth,
               std::size_t selected) {
  fillBox(frame, theme::bar, px(6));
  const ClipScope clip(frame);
  const Vec2 origin = plot.toPixel({0, 0});
  drawLine({origin.x, frame.low.y}, {origin.x, frame.high.y}, theme::rule);
  drawLine({frame.low.x, origin.y}, {frame.high.x, origin.y}, theme::rule);
  drawLine(plot.toPixel({plot.values.low.x, plot.values.low.x}),
           plot.toPixel({plot.values.high.x, plot.values.high.x}), theme::rule);
  drawText(frame.low + Vec2{px(6), px(4)}, align::topLeft, formatQuantity(plot.values.high.y, ""),
           theme::faint, Font::Small);
  drawText(frame.high - Vec2{px(6), px(4)}, {1, 1}, formatQuantity(plot.values.high.x, ""),
           theme::faint, Font::Small);

  const std::vector<CurveSegment> segments = curveSegments(curve, smooth);
  constexpr int steps = 128;
  std::vector<Vec2> path;
  for (int i = -steps / 8; i <= steps + steps / 8; ++i) {
    const double x = plot.values.low.x + sizeOf(plot.values).x * i / steps;
    path.push_back(plot.toPixel({x, evaluateCurve(segments, x)}));
  }
  drawPath(path, theme::accent, px(2));
  for (std::size_t i = 0; i < curve.size(); ++i) {
    fillDisc(plot.toPixel(curve[i]), px(5), theme::white);
    if (i != selected) fillDisc(plot.toPixel(curve[i]), px(3), theme::bar);
    markLandmark("point:" + std::to_string(i), grown(boxAt(plot.toPixel(curve[i]), {}), px(5)));
  }
}

}  // namespace

std::optional<Curve> curveEditor(const Parameter& parameter, const Curve& curve, bool smooth) {
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID selectedId = ImGui::GetID("selected point");
  std::size_t selected = std::min<std::size_t>(storage.GetInt(selectedId), curve.size() - 1);
  bool& grabbed = Gui::current().memory().dragged;

  const Touch touch = touchArea(parameter.name, {availableWidth(), px(170)});
  tooltip(parameter.help, "Drag a point. Double-click adds one, and right-click removes one.");
  const CurvePlot plot{steadyBounds(curve, touch.held && !touch.pressed),
                       grown(touch.box, -px(20))};
  const int under = touch.hovered ? pointUnderPointer(plot, curve) : -1;
  const Vec2 wanted = plot.toValue(pointerPosition());

  Curve next = curve;
  if (touch.pressed) {
    grabbed = under >= 0;
    if (grabbed) selected = under;
  }
  if (touch.doubleClicked && under < 0 && curve.size() < maxCurvePoints) {
    const auto after =
        std::find_if(next.begin(), next.end(), [&](Vec2 p) { return p.x > wanted.x; });
    selected = static_cast<std::size_t>(after - next.begin());
    next.insert(after, wanted);
    next[selected] = allowedPoint(parameter, next, selected, wanted);
    grabbed = true;
  } else if (touch.held && grabbed && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(2))) {
    next[selected] = allowedPoint(parameter, next, selected, wanted);
  } else if (under >= 0 && ImGui::IsMouseClicked(ImGuiMouseButton_Right) && curve.size() > 2) {
    next.erase(next.begin() + under);
    selected = std::min(selected, next.size() - 1);
  }
  drawCurve(plot, touch.box, next, smooth, selected);
  storage.SetInt(selectedId, static_cast<int>(selected));

  const double width = fieldLabel("In, out", "The selected point.", px(22));
  if (const std::optional<Vec2> typed = pairField(parameter, next[selected], width)) {
    next[selected] = allowedPoint(parameter, next, selected, *typed);
  }
  return next == curve ? std::nullopt : std::optional(next);
}

}  // namespace skerry
