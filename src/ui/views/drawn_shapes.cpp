#include "ui/views/drawn_shapes.h"

#include "engine/geometry/spline.h"
#include "engine/layers/drawn/path.h"
#include "ui/kit/widgets.h"

namespace skerry {
namespace {

const PathPoints& shapePoints(const Layer& shape) {
  return shape.settings.get<PathPoints>("points");
}

std::vector<CurvePoint> shownCurve(const Layer& shape, const PathPoints& points) {
  const Spline spline(points,
                      shape.type->footprint.drawing == Drawing::Outline && points.size() > 2);
  return spline.traced(spline.chordMetres() / 200, points.size() < 300 ? 8 : 1);
}

void drawFlowArrow(const std::vector<CurvePoint>& curve, const GroundSurface& surface, Ink ink) {
  if (curve.size() < 4) return;
  const std::size_t middle = curve.size() * 9 / 16;
  const std::optional<Vec2> from = surface.toScreen(curve[middle - 1].place);
  const std::optional<Vec2> tip = surface.toScreen(curve[middle].place);
  if (!from || !tip || *from == *tip) return;
  const Vec2 back = (*from - *tip) * (px(9) / length(*from - *tip));
  for (const double side : {-0.6, 0.6})
    drawEdgedLine(*tip, *tip + back + leftOf(back) * side, surface.box, ink, px(2));
}

}  // namespace

bool isShape(const Layer& layer) {
  const Drawing drawing = layer.type->footprint.drawing;
  return drawing == Drawing::Line || drawing == Drawing::Outline;
}

std::optional<std::size_t> pointNear(const Layer& shape, const GroundSurface& surface,
                                     Vec2 screen) {
  std::optional<std::size_t> nearest;
  double least = px(9);
  const PathPoints& points = shapePoints(shape);
  for (std::size_t i = 0; i < points.size(); ++i) {
    const std::optional<Vec2> at = surface.toScreen(points[i].place);
    if (!at || length(*at - screen) > least) continue;
    least = length(*at - screen);
    nearest = i;
  }
  return nearest;
}

std::optional<std::size_t> spanNear(const Layer& shape, const GroundSurface& surface, Vec2 screen) {
  std::optional<std::size_t> nearest;
  double least = px(6) * px(6);
  const std::vector<CurvePoint> curve = shownCurve(shape, shapePoints(shape));
  std::optional<Vec2> from;
  for (std::size_t i = 0; i < curve.size(); ++i) {
    const std::optional<Vec2> to = surface.toScreen(curve[i].place);
    if (from && to && SegmentFoot(*from, *to, screen).squaredDistance < least) {
      least = SegmentFoot(*from, *to, screen).squaredDistance;
      nearest = curve[i - 1].span + 1;
    }
    from = to;
  }
  return nearest;
}

void drawShapeCurve(const Layer& shape, const GroundSurface& surface, Ink ink,
                    std::optional<Vec2> next) {
  PathPoints points = shapePoints(shape);
  if (next) points.push_back({*next});
  const std::vector<CurvePoint> curve = shownCurve(shape, points);
  std::vector<Vec2> places(curve.size());
  std::ranges::transform(curve, places.begin(), &CurvePoint::place);
  surface.drawCurve(places, ink, px(1.5));
  if (shape.settings.text("kind") == "river") drawFlowArrow(curve, surface, ink);
}

void drawShapePoints(const Layer& shape, const GroundSurface& surface,
                     std::optional<std::size_t> chosen, std::optional<std::size_t> hovered) {
  const PathPoints& points = shapePoints(shape);
  if (chosen && shape.type->footprint.drawing == Drawing::Line) {
    const PathPoint& point = points[*chosen];
    surface.drawRing(point.place, point.width.value_or(pathWidth(shape.settings)) / 2,
                     inkOf(0xffffff, 150), px(1));
  }
  std::optional<Vec2> last;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const std::optional<Vec2> at = surface.toScreen(points[i].place);
    if (!at || !contains(surface.box, *at)) continue;
    markLandmark("point:" + std::to_string(i), grown({*at, *at}, px(4)));
    // Crowded points are small, so that they do not hide the road that they make.
    const double room = last ? length(*at - *last) : px(100);
    last = at;
    const double radius = std::clamp<double>(room / 5, px(2), px(5));
    drawKnob(*at, i == hovered || i == chosen ? px(7) : radius,
             i == chosen ? theme::warning : theme::accent);
  }
}

}  // namespace skerry
