#include "ui/views/drawing_pointer.h"

#include <utility>

#include "document/layer_edits.h"
#include "ui/views/drawn_shapes.h"

namespace skerry {
namespace {

bool holdsBrush(const Drafting& drafting) {
  return drafting.tool() && drafting.tool()->drawing() == Drawing::Strokes;
}

// The last, as that lies on top.
const Layer* otherShapeUnderPointer(const Editor& editor, const GroundSurface& surface) {
  const std::vector<Layer>& layers = editor.recipe().layers;
  const auto found = std::find_if(layers.rbegin(), layers.rend(), [&](const Layer& layer) {
    return isShape(layer) && layer.enabled() && &layer != editor.selectedLayer() &&
           (spanNear(layer, surface, pointerPosition()) ||
            pointNear(layer, surface, pointerPosition()));
  });
  return found == layers.rend() ? nullptr : &*found;
}

// At about the brush's own detail, which the view has already baked.
double groundHeightAt(const Session& session, Vec2 place) {
  const std::array x{toCoordinate(place.x)};
  const std::array y{toCoordinate(place.y)};
  const std::vector<std::string> height{"height"};
  return session.editor.cpuTerrain().sample(height, Samples::points(x, y),
                                            session.drafting.brush.radiusMetres / 32)[0][0];
}

}  // namespace

bool DrawingPointer::update(Session& session, const GroundSurface& surface, const Touch& touch) {
  if (touch.pressed) {
    press(session, surface);
  } else if (grip_ != Grip::None) {
    hasMoved_ = hasMoved_ || length(pointerPosition() - pressedAt_) > px(4);
    if (touch.held) drag(session, surface);
  }
  if (touch.held) return grip_ > Grip::Click;

  const Grip released = std::exchange(grip_, Grip::None);
  if (released == Grip::Click && !hasMoved_) click(session, surface);
  if (released == Grip::Stroke && hasMoved_) {
    if (const auto place = surface.roundedGroundAt(pointerPosition()))
      session.drafting.extendStroke(*place, true);
  }
  return false;
}

void DrawingPointer::press(Session& session, const GroundSurface& surface) {
  Drafting& drafting = session.drafting;
  const Input& input = Gui::current().input();
  pressedAt_ = pointerPosition();
  hasMoved_ = false;
  offset_ = {};
  grip_ = Grip::Click;
  button_ = ImGui::IsMouseDown(ImGuiMouseButton_Left)    ? ImGuiMouseButton_Left
            : ImGui::IsMouseDown(ImGuiMouseButton_Right) ? ImGuiMouseButton_Right
                                                         : ImGuiMouseButton_Middle;
  if (button_ != ImGuiMouseButton_Left) return;
  const std::optional<Vec2> place = surface.roundedGroundAt(pressedAt_);
  if (holdsBrush(drafting) && place) {
    const bool flattens = drafting.brush.sculptMode == StrokeMode::Flatten;
    drafting.beginStroke(*place, flattens ? groundHeightAt(session, *place) : 0, input.control());
    grip_ = Grip::Stroke;
  }
  const Layer* shape = drafting.shape();
  if (drafting.tool() || !shape) return;

  const std::optional<std::size_t> point = pointNear(*shape, surface, pressedAt_);
  const std::optional<std::size_t> span = spanNear(*shape, surface, pressedAt_);
  if (input.shift() && place && (point || span)) {
    lastPlace_ = *place;
    grip_ = Grip::Shape;
  } else if (point) {
    const Vec2 held = shape->settings.get<PathPoints>("points")[*point].place;
    offset_ = surface.toScreen(held).value_or(pressedAt_) - pressedAt_;
    drafting.choosePoint(point);
    grip_ = Grip::Point;
  } else if (span && place) {
    drafting.insertPoint(*span, *place);
    grip_ = Grip::Point;
  }
}

void DrawingPointer::drag(Session& session, const GroundSurface& surface) {
  Drafting& drafting = session.drafting;
  // The ground moves under a still pointer as it is edited, and must not drag the edit along.
  for (const InputEvent& event : Gui::current().input().events()) {
    if (event.kind != InputEvent::Kind::Move || grip_ != Grip::Stroke) continue;
    if (const auto place = surface.roundedGroundAt(event.amount)) drafting.extendStroke(*place);
  }
  const bool hasShifted = fromIm(ImGui::GetIO().MouseDelta) != Vec2{};
  if (!hasMoved_ || !hasShifted || !drafting.shape()) return;
  const std::optional<Vec2> place = surface.roundedGroundAt(pointerPosition() + offset_);
  if (!place) return;
  if (grip_ == Grip::Point && drafting.chosenPoint())
    drafting.movePoint(*drafting.chosenPoint(), *place);
  if (grip_ == Grip::Shape) drafting.moveShape(*place - std::exchange(lastPlace_, *place));
}

void DrawingPointer::click(Session& session, const GroundSurface& surface) const {
  Drafting& drafting = session.drafting;
  if (holdsBrush(drafting) || button_ == ImGuiMouseButton_Middle) return;
  const Layer* shape = drafting.tool() && !drafting.isAdding() ? nullptr : drafting.shape();
  const std::optional<std::size_t> point =
      shape ? pointNear(*shape, surface, pressedAt_) : std::nullopt;
  if (button_ == ImGuiMouseButton_Right) {
    if (point && !drafting.tool()) drafting.removePoint(*point);
    if (drafting.tool()) drafting.take(nullptr);
    return;
  }
  if (!drafting.tool()) {
    drafting.choosePoint({});
    if (const Layer* other = otherShapeUnderPointer(session.editor, surface))
      session.editor.select(other->id());
    return;
  }
  // So a double click ends a line, and an outline closes on its first point.
  const std::size_t count = shape ? shape->settings.get<PathPoints>("points").size() : 0;
  const bool closes = point == 0U && count > 2 && drafting.tool()->drawing() == Drawing::Outline;
  if (closes || (point && *point + 1 == count)) return drafting.take(nullptr);
  if (const auto place = surface.roundedGroundAt(pressedAt_)) drafting.addPoint(*place);
}

void DrawingPointer::drawBrush(const Drafting& drafting, const GroundSurface& surface) const {
  const std::optional<Vec2> place = surface.toGround(pointerPosition());
  if (!place) return;
  surface.drawRing(*place, drafting.brush.radiusMetres, theme::white, px(1.5));
  surface.drawRing(*place, drafting.brush.radiusMetres / 2, inkOf(0xffffff, 110), px(1));
  markLandmark("brush cursor", grown({pointerPosition(), pointerPosition()}, 1));
}

void DrawingPointer::draw(Session& session, const GroundSurface& surface,
                          const Touch& touch) const {
  const Drafting& drafting = session.drafting;
  const bool hovers = touch.hovered && !touch.held;
  if (holdsBrush(drafting) && (hovers || grip_ == Grip::Stroke)) drawBrush(drafting, surface);

  const Layer* shape = drafting.tool() && !drafting.isAdding() ? nullptr : drafting.shape();
  std::optional<std::size_t> point;
  bool isOnCurve = false;
  if (shape) {
    if (hovers) point = pointNear(*shape, surface, pointerPosition());
    const bool previews = hovers && drafting.isAdding() && !point;
    drawShapeCurve(*shape, surface, theme::accent,
                   previews ? surface.toGround(pointerPosition()) : std::nullopt);
    drawShapePoints(*shape, surface, drafting.chosenPoint(), point);
    isOnCurve =
        hovers && !drafting.tool() && !point && spanNear(*shape, surface, pointerPosition());
  }
  if (isOnCurve) drawKnob(pointerPosition(), px(4), theme::white);
  if (point || isOnCurve || grip_ == Grip::Point) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (!hovers || drafting.tool() || point || isOnCurve) return;
  if (const Layer* other = otherShapeUnderPointer(session.editor, surface)) {
    drawShapeCurve(*other, surface, inkOf(0xffffff, 190));
    drawTag(pointerPosition() + Vec2{px(14), px(14)}, align::topLeft, layerTitle(*other));
  }
}

}  // namespace skerry
