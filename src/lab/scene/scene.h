#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/color.h"
#include "engine/core/vec2.h"
#include "formats/picture.h"
#include "measure/figure.h"

namespace skerry {

struct Paint {
  Color color;
  double opacity = 1;

  constexpr Paint faded(double share) const { return {color, opacity * share}; }
};

constexpr Paint paintOf(std::uint32_t packed) {
  return {Color::fromPacked(packed)};
}

/// The explorer's greys and accent, and more hues to tell things apart by.
namespace paints {
inline constexpr Paint backdrop = paintOf(0x0e1014);
inline constexpr Paint plate = paintOf(0x1b1e24);
inline constexpr Paint rule = paintOf(0x343a45);
inline constexpr Paint faint = paintOf(0x6d7583);
inline constexpr Paint muted = paintOf(0xa0a8b5);
inline constexpr Paint text = paintOf(0xe6e9ee);
inline constexpr Paint teal = paintOf(0x4cc2b4);
inline constexpr Paint amber = paintOf(0xf2b84b);
inline constexpr Paint red = paintOf(0xf47c7c);
inline constexpr Paint blue = paintOf(0x6ea8f7);
inline constexpr Paint green = paintOf(0x8fd16a);
inline constexpr Paint violet = paintOf(0xb78cf2);
/// A different one for each of the first nine numbers.
Paint series(std::size_t index);
}  // namespace paints

using Polyline = std::vector<Vec2>;

struct Shape {
  std::vector<Polyline> runs;
  std::optional<Paint> fill;
  std::optional<Paint> stroke;
  double width = 1;
  bool closed = false;
};

struct Dots {
  std::vector<Vec2> centers;
  double radius = 1;
  Paint paint;
};

struct Label {
  Vec2 at;
  std::string text;
  Paint paint = paints::muted;
  /// What part of the text lies at its place: from (0, 0) for the top left to (1, 1).
  Vec2 alignment{0, 0.5};
  double size = 13;
  bool bold = false;
};

struct Bitmap {
  Box box;
  /// Grey or RGB.
  Picture picture;
  /// Otherwise its pixels are drawn as squares.
  bool smooth = true;
};

/// Keeps the marks that follow inside a box, or without one, frees them again.
struct Clip {
  std::optional<Box> box;
};

using Mark = std::variant<Shape, Dots, Label, Bitmap, Clip>;

struct Solid;

/// A drawing as a plain value, in units of about a pixel, with y down. Later marks cover earlier
/// ones.
struct Scene {
  Vec2 size{720, 720};
  std::vector<Mark> marks;
  std::vector<Figure> figures;
  /// What the picture is of, as CSV, if that makes sense.
  std::string table;
  /// A 3D model behind the marks, which only a SolidRenderer can draw.
  std::shared_ptr<const Solid> solid;
  /// Whether drawing it again would add more, because it was made in a hurry.
  bool isPartial = false;

  void add(Mark mark);
  void line(Polyline points, Paint paint, double width = 1);
  void lines(std::vector<Polyline> runs, Paint paint, double width = 1);
  void outline(Polyline points, Paint paint, double width = 1);
  void fill(Polyline points, Paint paint);
  void dots(std::vector<Vec2> centers, double radius, Paint paint);
  void label(Label text);
  /// A heading above the top left of a box.
  void caption(const Box& box, std::string text, Paint paint = paints::text);
  void bitmap(const Box& box, Picture picture, bool smooth = true);
  void clipTo(std::optional<Box> box);

  void report(std::string name, double value, std::string unit = {});
  void report(std::string name, std::size_t count);
  void report(std::string name, int count);
  void report(std::string name, std::string text);
  /// Throws std::out_of_range if there is none of that name.
  const Figure& figure(std::string_view name) const;
};

inline Box squareAt(Vec2 corner, double side) {
  return {corner, corner + Vec2{side, side}};
}
Polyline cornersOf(const Box& box);
Polyline circleAbout(Vec2 center, double radius);

}  // namespace skerry
