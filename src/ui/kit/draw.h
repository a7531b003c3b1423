#pragma once

#include <span>
#include <string>
#include <string_view>

#include "ui/kit/gui.h"
#include "ui/kit/icons.h"
#include "ui/kit/theme.h"

// Drawing in the current window, in screen pixels with y down. Text is drawn as it is: `%` and `##`
// mean nothing.
namespace skerry {

inline Vec2 sizeOf(const Box& box) {
  return box.high - box.low;
}
inline Vec2 centerOf(const Box& box) {
  return (box.low + box.high) / 2;
}
inline Box boxAt(Vec2 corner, Vec2 size) {
  return {corner, corner + size};
}
inline bool contains(const Box& box, Vec2 point) {
  return point.x >= box.low.x && point.x < box.high.x && point.y >= box.low.y &&
         point.y < box.high.y;
}

enum class Edge { Left, Right, Top, Bottom };
/// Cuts a strip off one edge of `box`, and returns the strip.
Box cut(Box& box, Edge edge, double thickness);

/// What part of a text lies at the point that it is drawn at.
namespace align {
inline constexpr Vec2 topLeft{0, 0};
inline constexpr Vec2 left{0, 0.5};
inline constexpr Vec2 center{0.5, 0.5};
inline constexpr Vec2 right{1, 0.5};
}  // namespace align

class FontScope {
 public:
  explicit FontScope(Font font) { Gui::current().pushFont(font); }
  FontScope(const FontScope&) = delete;
  FontScope& operator=(const FontScope&) = delete;
  ~FontScope() { ImGui::PopFont(); }
};

/// Keeps drawing within a box.
class ClipScope {
 public:
  explicit ClipScope(const Box& box) { ImGui::PushClipRect(im(box.low), im(box.high), true); }
  ClipScope(const ClipScope&) = delete;
  ClipScope& operator=(const ClipScope&) = delete;
  ~ClipScope() { ImGui::PopClipRect(); }
};

void fillBox(const Box& box, Ink ink, double rounding = 0);
void strokeBox(const Box& box, Ink ink, double rounding = 0, double thickness = 1);
void drawLine(Vec2 from, Vec2 to, Ink ink, double thickness = 1);
/// With a dark edge, which shows on any terrain. Either end may lie far outside `bounds`.
void drawEdgedLine(Vec2 from, Vec2 to, const Box& bounds, Ink ink, double thickness);
/// A point that can be dragged.
void drawKnob(Vec2 center, double radius, Ink ink);
void drawPath(std::span<const Vec2> points, Ink ink, double thickness);
void fillDisc(Vec2 center, double radius, Ink ink);
void strokeCircle(Vec2 center, double radius, Ink ink, double thickness);
void drawTexture(unsigned texture, const Box& box, double rounding = 0);
void drawIcon(Icon icon, Vec2 center, Ink ink);

Vec2 textSize(std::string_view text, Font font = Font::Body);
void drawText(Vec2 at, Vec2 alignment, std::string_view text, Ink ink, Font font = Font::Body);
/// On one line, left-aligned and ending in an ellipsis if it is too long for the box.
void drawTextIn(const Box& box, std::string_view text, Ink ink, Font font = Font::Body);
/// From the top left of the box, wrapping at its right edge.
void drawWrappedText(const Box& box, std::string_view text, Ink ink, Font font = Font::Body);
/// Small text on a dark plate, which reads over any terrain. Returns the plate.
Box drawTag(Vec2 at, Vec2 alignment, std::string_view text, Ink ink = theme::text);

}  // namespace skerry
