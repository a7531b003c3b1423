#pragma once

// What users draw, as it is stored in a recipe.

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "engine/core/box_tree.h"

namespace skerry {

/// A point that a path or an outline passes through. What it leaves out comes from its layer.
struct PathPoint {
  Vec2 place;
  std::optional<double> width;
  std::optional<double> elevation;
  bool operator==(const PathPoint&) const = default;
};
using PathPoints = std::vector<PathPoint>;

/// In one path, outline or stroke.
inline constexpr std::size_t maxPathPoints = 10'000;
/// In a whole recipe.
inline constexpr std::size_t maxStrokes = 100'000;
inline constexpr std::size_t maxDrawnPoints = 1'000'000;

enum class StrokeMode { Raise, Lower, Flatten, Smooth, Paint, Erase };
inline constexpr std::array<std::string_view, 6> strokeModeNames{"raise",  "lower", "flatten",
                                                                 "smooth", "paint", "erase"};

/// One press of a brush, and the line along which it was dragged.
struct Stroke {
  StrokeMode mode = StrokeMode::Raise;
  double radius = 50;
  /// From 0 to 1.
  double strength = 1;
  /// How far it raises or lowers, or the height to which it flattens.
  double elevation = 10;
  std::vector<Vec2> points;

  bool operator==(const Stroke&) const = default;
  bool hasElevation() const { return mode <= StrokeMode::Flatten; }
};

/// A list of strokes that is cheap to copy, compare, extend and search, however long it is.
class Strokes {
 public:
  Strokes() = default;
  /// Throws InputError, naming the stroke, if one is out of range. So do the next two.
  explicit Strokes(std::vector<Stroke> strokes);
  Strokes with(Stroke next) const;
  Strokes withLast(Stroke replacement) const;

  std::size_t size() const;
  std::size_t pointCount() const;
  const Stroke& operator[](std::size_t index) const;
  /// Around all that they touch. There must be at least one.
  Box bounds() const;
  /// All that they raise, lower or flatten to, added up without signs.
  double totalElevation() const;

  /// The indices of those that may touch a box, rising.
  std::vector<std::size_t> within(const Box& box) const;
  /// The last of those that smooths.
  std::optional<std::size_t> lastSmoothingWithin(const Box& box) const;
  /// Covers all that come before an index, which may be size().
  std::uint64_t hashBefore(std::size_t index) const;
  /// Covers all of them that acts inside a box. It is 0 if nothing does.
  std::uint64_t hashWithin(const Box& box) const;

  bool operator==(const Strokes& other) const;

 private:
  /// An immutable run of strokes. All but the last are full.
  struct Bundle;

  Strokes replacingTail(std::size_t dropped, Stroke next) const;

  std::vector<std::shared_ptr<const Bundle>> bundles_;
};

}  // namespace skerry
