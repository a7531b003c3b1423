#include "ui/kit/draw.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace skerry {
namespace {

ImDrawList& drawList() {
  return *ImGui::GetWindowDrawList();
}

Vec2 alignedCorner(Vec2 at, Vec2 alignment, Vec2 size) {
  return {std::round(at.x - size.x * alignment.x), std::round(at.y - size.y * alignment.y)};
}

bool startsCharacter(char byte) {
  return (static_cast<unsigned char>(byte) & 0xc0) != 0x80;
}

}  // namespace

Box cut(Box& box, Edge edge, double thickness) {
  Box strip = box;
  if (edge == Edge::Left) strip.high.x = box.low.x += thickness;
  if (edge == Edge::Right) strip.low.x = box.high.x -= thickness;
  if (edge == Edge::Top) strip.high.y = box.low.y += thickness;
  if (edge == Edge::Bottom) strip.low.y = box.high.y -= thickness;
  return strip;
}

void fillBox(const Box& box, Ink ink, double rounding) {
  drawList().AddRectFilled(im(box.low), im(box.high), ink, static_cast<float>(rounding));
}

void strokeBox(const Box& box, Ink ink, double rounding, double thickness) {
  drawList().AddRect(im(box.low), im(box.high), ink, static_cast<float>(rounding), ImDrawFlags{},
                     static_cast<float>(thickness));
}

void drawLine(Vec2 from, Vec2 to, Ink ink, double thickness) {
  drawList().AddLine(im(from), im(to), ink, static_cast<float>(thickness));
}

void drawEdgedLine(Vec2 from, Vec2 to, const Box& bounds, Ink ink, double thickness) {
  // Clip in doubles first (Liang and Barsky, 1984): ImGui's floats cannot hold a far end.
  const Vec2 run = to - from;
  const Box near = grown(bounds, px(8));
  double enters = 0;
  double leaves = 1;
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    const double step = run.*axis == 0 ? 1e-12 : run.*axis;
    const double atLow = (near.low.*axis - from.*axis) / step;
    const double atHigh = (near.high.*axis - from.*axis) / step;
    enters = std::max(enters, std::min(atLow, atHigh));
    leaves = std::min(leaves, std::max(atLow, atHigh));
  }
  if (enters >= leaves) return;
  drawLine(from + run * enters, from + run * leaves, inkOf(0, 60), thickness + 2);
  drawLine(from + run * enters, from + run * leaves, ink, thickness);
}

void drawKnob(Vec2 center, double radius, Ink ink) {
  fillDisc(center, radius + px(1), theme::shadow);
  fillDisc(center, radius, theme::white);
  fillDisc(center, radius - px(1.4), ink);
}

void drawPath(std::span<const Vec2> points, Ink ink, double thickness) {
  for (const Vec2 point : points) drawList().PathLineTo(im(point));
  drawList().PathStroke(ink, ImDrawFlags{}, static_cast<float>(thickness));
}

void fillDisc(Vec2 center, double radius, Ink ink) {
  drawList().AddCircleFilled(im(center), static_cast<float>(radius), ink);
}

void strokeCircle(Vec2 center, double radius, Ink ink, double thickness) {
  const int segments = static_cast<int>(std::clamp(radius, 24.0, 256.0));
  drawList().AddCircle(im(center), static_cast<float>(radius), ink, segments,
                       static_cast<float>(thickness));
}

void drawTexture(unsigned texture, const Box& box, double rounding) {
  Gui::drawTexture(texture, box, {0, 0}, {1, 1}, rounding);
}

void drawIcon(Icon icon, Vec2 center, Ink ink) {
  if (icon == Icon::None) return;
  const FontScope scope(Font::Icons);
  const float size = ImGui::GetFontSize();
  ImGui::GetFont()->RenderChar(&drawList(), size,
                               im(alignedCorner(center, align::center, {size, size})), ink,
                               iconCodePoints[static_cast<int>(icon)]);
}

Vec2 textSize(std::string_view text, Font font) {
  const FontScope scope(font);
  if (text.empty()) return {0, ImGui::GetFontSize()};
  return fromIm(ImGui::CalcTextSize(text.data(), text.data() + text.size()));
}

void drawText(Vec2 at, Vec2 alignment, std::string_view text, Ink ink, Font font) {
  if (text.empty()) return;
  Gui::current().needGlyphs(text);
  const Vec2 corner = alignedCorner(at, alignment, textSize(text, font));
  const FontScope scope(font);
  drawList().AddText(im(corner), ink, text.data(), text.data() + text.size());
}

void drawTextIn(const Box& box, std::string_view text, Ink ink, Font font) {
  constexpr std::size_t longestWorthMeasuring = 400;
  std::string shown(text.substr(0, longestWorthMeasuring));
  std::replace(shown.begin(), shown.end(), '\n', ' ');
  if (textSize(shown, font).x > sizeOf(box).x) {
    const double room = sizeOf(box).x - textSize("…", font).x;
    while (!shown.empty() && textSize(shown, font).x > room) {
      while (shown.size() > 1 && !startsCharacter(shown.back())) shown.pop_back();
      shown.pop_back();
    }
    shown += "…";
  }
  drawText({box.low.x, centerOf(box).y}, align::left, shown, ink, font);
}

void drawWrappedText(const Box& box, std::string_view text, Ink ink, Font font) {
  Gui::current().needGlyphs(text);
  const FontScope scope(font);
  const ClipScope clip(box);
  ImGui::GetWindowDrawList()->AddText(ImGui::GetFont(), ImGui::GetFontSize(), im(box.low), ink,
                                      text.data(), text.data() + text.size(),
                                      static_cast<float>(sizeOf(box).x));
}

Box drawTag(Vec2 at, Vec2 alignment, std::string_view text, Ink ink) {
  const Vec2 size = textSize(text, Font::Small) + Vec2{px(14), px(8)};
  const Box plate = boxAt(alignedCorner(at, alignment, size), size);
  fillBox(plate, theme::floating, px(5));
  drawText(centerOf(plate), align::center, text, ink, Font::Small);
  return plate;
}

}  // namespace skerry
