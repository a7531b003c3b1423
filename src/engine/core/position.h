#pragma once

#include <bit>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <span>

#include "engine/core/vec2.h"

namespace skerry {

static_assert(FLT_EVAL_METHOD == 0, "excess precision changes terrain: use SSE2, not x87");

/// A world coordinate in units of 1/65536 m.
using Coordinate = std::int64_t;

inline constexpr double unitsPerMetre = 65536;
inline constexpr double worldLimitMetres = 1e9;
/// Holds the world, and whatever is sampled on its behalf.
inline constexpr Box beyondTheWorld{{-2 * worldLimitMetres, -2 * worldLimitMetres},
                                    {2 * worldLimitMetres, 2 * worldLimitMetres}};

struct Position {
  Coordinate x = 0;
  Coordinate y = 0;
  auto operator<=>(const Position&) const = default;
};

/// Makes the world repeat: a position stands for its copy within half a period of `center`.
struct Wrap {
  /// 0 if nothing repeats.
  Coordinate period = 0;
  Position center;

  /// One coordinate, with the same one of the centre.
  Coordinate nearestCopy(Coordinate coordinate, Coordinate middle) const {
    if (period == 0) return coordinate;
    const Coordinate low = middle - period / 2;
    const Coordinate rest = (coordinate - low) % period;
    return low + (rest < 0 ? rest + period : rest);
  }
};

/// Rounds to the nearest unit, ties to even. Valid up to 30 times the world's limit, so views and
/// taps may overhang its edge.
inline Coordinate toCoordinate(double metres) {
  // Adding 1.5 × 2^52 leaves the rounded integer in the low bits.
  constexpr double rounder = 6755399441055744.0;
  return std::bit_cast<Coordinate>(metres * unitsPerMetre + rounder) -
         std::bit_cast<Coordinate>(rounder);
}

inline double toMetres(Coordinate coordinate) {
  return static_cast<double>(coordinate) / unitsPerMetre;
}

[[noreturn]] void refuseCoordinate(double metres);

/// toCoordinate() for a user's number. Throws InputError outside the world.
inline Coordinate checkedCoordinate(double metres) {
  // Half a unit of slack, so that a region that ends on the limit is not lost to rounding.
  if (!(std::abs(metres) <= worldLimitMetres + 0.5 / unitsPerMetre)) refuseCoordinate(metres);
  return toCoordinate(metres);
}

Vec2 clampedToWorld(Vec2 metres);

/// The places to evaluate, as a view of the caller's arrays.
struct Samples {
  std::span<const Coordinate> x;
  std::span<const Coordinate> y;
  bool isGrid = false;

  /// Sample j × columns + i lies at (columns[i], rows[j]).
  static Samples grid(std::span<const Coordinate> columns, std::span<const Coordinate> rows) {
    return {columns, rows, true};
  }

  /// Sample i lies at (xs[i], ys[i]).
  static Samples points(std::span<const Coordinate> xs, std::span<const Coordinate> ys) {
    return {xs, ys, false};
  }

  /// Points count as one row.
  std::size_t width() const { return x.size(); }
  std::size_t height() const { return isGrid ? y.size() : 1; }
  std::size_t count() const { return width() * height(); }

  /// In metres. There must be at least one sample.
  Box bounds() const;
};

}  // namespace skerry
