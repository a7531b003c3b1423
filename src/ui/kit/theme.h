#pragma once

#include <imgui.h>

#include "engine/core/color.h"
#include "engine/core/vec2.h"

namespace skerry {

/// A colour as ImGui packs it.
using Ink = ImU32;

constexpr Ink inkOf(Color color, unsigned alpha = 255) {
  return IM_COL32(color.red, color.green, color.blue, alpha);
}

constexpr Ink inkOf(std::uint32_t packed, unsigned alpha = 255) {
  return inkOf(Color::fromPacked(packed), alpha);
}

/// Quiet greys, so that the terrain is the most colourful thing in the window, and one accent.
namespace theme {
inline constexpr Ink backdrop = inkOf(0x0e1014);
inline constexpr Ink bar = inkOf(0x15171c);
inline constexpr Ink panel = inkOf(0x1b1e24);
inline constexpr Ink raised = inkOf(0x21252c);
inline constexpr Ink floating = inkOf(0x1b1e24, 247);
inline constexpr Ink rule = inkOf(0x2c313a);
inline constexpr Ink field = inkOf(0x2a2f38);
inline constexpr Ink fieldHovered = inkOf(0x343a45);
inline constexpr Ink fieldChosen = inkOf(0x434b59);
inline constexpr Ink hover = inkOf(0xffffff, 16);
inline constexpr Ink text = inkOf(0xe6e9ee);
inline constexpr Ink muted = inkOf(0xa0a8b5);
inline constexpr Ink faint = inkOf(0x6d7583);
inline constexpr Ink accent = inkOf(0x4cc2b4);
inline constexpr Ink accentHovered = inkOf(0x6fd6ca);
inline constexpr Ink accentWash = inkOf(0x4cc2b4, 52);
inline constexpr Ink onAccent = inkOf(0x08201d);
inline constexpr Ink warning = inkOf(0xf2b84b);
inline constexpr Ink error = inkOf(0xf47c7c);
inline constexpr Ink white = inkOf(0xffffff);
inline constexpr Ink shadow = inkOf(0x000000, 110);
}  // namespace theme

void applyTheme(double scale);

/// A length designed at a scale of 1, in whole pixels at the present scale.
float px(double length);

inline ImVec2 im(Vec2 point) {
  return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

inline Vec2 fromIm(ImVec2 point) {
  return {point.x, point.y};
}

}  // namespace skerry
