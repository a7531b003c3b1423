#include "ui/kit/widgets.h"

#include <algorithm>
#include <cmath>

namespace skerry {

double controlHeight() {
  return px(16) + 2 * ImGui::GetStyle().FramePadding.y;
}

double availableWidth() {
  return ImGui::GetContentRegionAvail().x;
}

Vec2 pointerPosition() {
  return fromIm(ImGui::GetMousePos());
}

void placeNext(Vec2 screenPosition) {
  ImGui::SetCursorScreenPos(im({std::round(screenPosition.x), std::round(screenPosition.y)}));
}

void addSpace(double height) {
  reserve({0, std::max(0.0, height - ImGui::GetStyle().ItemSpacing.y)});
}

Box reserve(Vec2 size) {
  const Vec2 corner = fromIm(ImGui::GetCursorScreenPos());
  ImGui::Dummy(im(size));
  return boxAt(corner, size);
}

void markLandmark(const std::string& name, const Box& box) {
  WidgetMemory& memory = Gui::current().memory();
  memory.landmarks[memory.landmarkPrefix + name] = box;
}

void requestFrame(double inSeconds) {
  double& due = Gui::current().memory().nextFrameSeconds;
  due = std::min(due, Gui::current().nowSeconds() + inSeconds);
}

Touch touchArea(const std::string& name, Vec2 size, bool anyButton) {
  size = {std::max(1.0, std::floor(size.x)), std::max(1.0, std::floor(size.y))};
  Touch touch{.box = boxAt(fromIm(ImGui::GetCursorScreenPos()), size)};
  const int otherButtons = ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle;
  touch.clicked = ImGui::InvisibleButton(
      name.c_str(), im(size), ImGuiButtonFlags_MouseButtonLeft | (anyButton ? otherButtons : 0));
  touch.hovered = ImGui::IsItemHovered();
  touch.held = ImGui::IsItemActive();
  touch.pressed = ImGui::IsItemActivated();
  touch.doubleClicked = touch.hovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
  markLandmark(name, touch.box);
  return touch;
}

void tooltip(std::string_view text, std::string_view detail) {
  constexpr double delaySeconds = 0.5;
  if (text.empty() || !ImGui::IsItemHovered()) return;
  WidgetMemory& memory = Gui::current().memory();
  const double now = Gui::current().nowSeconds();
  if (ImGui::IsAnyItemActive() || length(pointerPosition() - memory.restingPointer) > px(6)) {
    memory.restingPointer = pointerPosition();
    memory.restingSinceSeconds = now;
  }
  // A new window takes a frame to measure itself, so go on drawing for a moment.
  const double dueSeconds = memory.restingSinceSeconds + delaySeconds;
  if (now < dueSeconds) {
    memory.nextFrameSeconds = std::min(memory.nextFrameSeconds, dueSeconds);
    return;
  }

  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(px(10), px(8)));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
  ImGui::BeginTooltip();
  if (ImGui::IsWindowAppearing()) requestFrame();
  const double widest = std::max(textSize(text).x, textSize(detail, Font::Small).x);
  ImGui::PushTextWrapPos(px(12) + std::min(static_cast<float>(widest), px(300)));
  paragraph(text);
  if (!detail.empty()) paragraph(detail, theme::muted, Font::Small);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
  ImGui::PopStyleVar(2);
}

void paragraph(std::string_view text, Ink ink, Font font) {
  if (text.empty()) return;
  Gui::current().needGlyphs(text);
  const FontScope scope(font);
  ImGui::PushStyleColor(ImGuiCol_Text, ink);
  // This wraps at the window's edge, unless a wrapping width has been pushed.
  ImGui::TextWrapped("%.*s", static_cast<int>(text.size()), text.data());
  ImGui::PopStyleColor();
}

void remark(Icon icon, std::string_view text, Ink ink) {
  drawIcon(icon, centerOf(reserve({px(18), px(16)})), ink);
  ImGui::SameLine();
  paragraph(text, ink == theme::accent ? theme::text : ink);
}

void heading(std::string_view text) {
  drawTextIn(reserve({availableWidth(), px(20)}), text, theme::text, Font::Bold);
}

bool foldingHeading(const std::string& text, bool startsOpen) {
  addSpace(px(8));
  const Touch touch = touchArea("group:" + text, {availableWidth(), px(22)});
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID id = ImGui::GetID(text.c_str());
  const bool open = storage.GetBool(id, startsOpen) != touch.clicked;
  storage.SetBool(id, open);

  Box box = touch.box;
  fillBox({box.low - Vec2{0, px(5)}, {box.high.x, box.low.y - px(4)}}, theme::rule);
  drawIcon(open ? Icon::Expanded : Icon::Collapsed, centerOf(cut(box, Edge::Right, px(20))),
           touch.hovered ? theme::text : theme::faint);
  drawTextIn(box, text, theme::text, Font::Bold);
  return open;
}

void rule() {
  Box box = reserve({availableWidth(), px(3)});
  cut(box, Edge::Top, px(1));
  fillBox(cut(box, Edge::Top, px(1)), theme::fieldHovered);
}

double buttonWidth(std::string_view label, Icon icon) {
  return textSize(label).x + px(icon == Icon::None ? 22 : 44);
}

bool button(const std::string& label, const ButtonOptions& options) {
  const double natural = buttonWidth(label, options.icon);
  const Touch touch =
      touchArea(label, {options.width > 0 ? options.width : natural, controlHeight()});
  const bool lit = touch.hovered && options.enabled;
  const bool primary = options.kind == ButtonKind::Primary && options.enabled;
  if (primary) {
    fillBox(touch.box, lit ? theme::accentHovered : theme::accent, px(5));
  } else if (lit || options.kind != ButtonKind::Quiet) {
    fillBox(touch.box, lit ? theme::fieldHovered : theme::field, px(5));
  }

  const Ink ink = primary ? theme::onAccent : options.enabled ? theme::text : theme::faint;
  Vec2 center = centerOf(touch.box);
  if (options.icon != Icon::None) {
    drawIcon(options.icon, center - Vec2{natural / 2 - px(18), 0}, ink);
    center.x += px(10);
  }
  drawText(center, align::center, label, ink, primary ? Font::Bold : Font::Body);
  return touch.clicked && options.enabled;
}

bool iconButton(const std::string& name, Icon icon, bool enabled, bool lit) {
  const Touch touch = touchArea(name, {controlHeight(), controlHeight()});
  const bool hovered = touch.hovered && enabled;
  if (lit || hovered) fillBox(touch.box, lit ? theme::accentWash : theme::fieldHovered, px(5));
  const Ink resting = enabled ? theme::muted : theme::fieldChosen;
  drawIcon(icon, centerOf(touch.box), lit ? theme::accent : hovered ? theme::text : resting);
  return touch.clicked && enabled;
}

std::optional<int> segmented(const std::vector<std::string>& labels, int chosen, double width) {
  double natural = 0;
  for (const std::string& label : labels) natural += buttonWidth(label);
  const double extra = width > 0 ? (width - natural) / static_cast<double>(labels.size()) : 0;
  const Vec2 corner = fromIm(ImGui::GetCursorScreenPos());
  fillBox(boxAt(corner, {width > 0 ? width : natural, controlHeight()}), theme::field, px(5));

  std::optional<int> clicked;
  ImGui::BeginGroup();
  for (int i = 0; i < static_cast<int>(labels.size()); ++i) {
    if (i > 0) ImGui::SameLine(0, 0);
    const Touch touch = touchArea(labels[i], {buttonWidth(labels[i]) + extra, controlHeight()});
    if (i == chosen) fillBox(grown(touch.box, -px(2)), theme::fieldChosen, px(4));
    drawText(centerOf(touch.box), align::center, labels[i],
             i == chosen || touch.hovered ? theme::text : theme::muted);
    if (touch.clicked) clicked = i;
  }
  ImGui::EndGroup();
  return clicked;
}

bool toggle(const std::string& name, bool on) {
  const Touch touch = touchArea(name, {px(32), controlHeight()});
  const Vec2 center = centerOf(touch.box);
  const Vec2 half{px(16), px(9)};
  const Ink off = touch.hovered ? theme::faint : theme::fieldChosen;
  fillBox({center - half, center + half}, on ? theme::accent : off, half.y);
  fillDisc(center + Vec2{px(on ? 7 : -7), 0}, px(7), on ? theme::white : theme::muted);
  return touch.clicked;
}

double fieldLabel(std::string_view label, std::string_view help, double reservedWidth,
                  double labelShare) {
  const double labelWidth = std::round(availableWidth() * labelShare);
  drawTextIn(reserve({labelWidth, controlHeight()}), label, theme::muted);
  const bool elided = textSize(label).x > labelWidth;
  elided ? tooltip(label, help) : tooltip(help);
  ImGui::SameLine(0, px(4));
  return availableWidth() - reservedWidth;
}

}  // namespace skerry
