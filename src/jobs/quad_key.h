#pragma once

#include <cmath>
#include <compare>
#include <cstdint>

#include "engine/core/vec2.h"

namespace skerry {

/// A square of a quadtree over the world, whose squares at level 0 are `BaseMetres` wide. Keys sort
/// finest first.
template <int BaseMetres>
struct QuadKey {
  static constexpr int baseMetres = BaseMetres;

  int level = 0;
  std::int64_t x = 0;
  std::int64_t y = 0;

  auto operator<=>(const QuadKey&) const = default;  // NOLINT(modernize-use-nullptr)

  static QuadKey containing(Vec2 metres, int level) {
    const Vec2 place = metres / QuadKey{level}.sizeMetres();
    return {level, std::llround(std::floor(place.x)), std::llround(std::floor(place.y))};
  }

  double sizeMetres() const { return std::ldexp(BaseMetres, level); }
  /// The south-west corner.
  Vec2 origin() const {
    return Vec2{static_cast<double>(x), static_cast<double>(y)} * sizeMetres();
  }
  Box area() const { return {origin(), origin() + Vec2{sizeMetres(), sizeMetres()}}; }

  QuadKey ancestor(int generations) const {
    return {level + generations, x >> generations, y >> generations};
  }
  QuadKey parent() const { return ancestor(1); }
  /// Bit 0 of a quadrant means east, and bit 1 north.
  QuadKey child(int quadrant) const {
    return {level - 1, 2 * x + (quadrant & 1), 2 * y + (quadrant >> 1)};
  }
  int quadrantInParent() const { return static_cast<int>((x & 1) + 2 * (y & 1)); }
};

}  // namespace skerry
