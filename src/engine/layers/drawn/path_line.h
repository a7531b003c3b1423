#pragma once

#include "engine/geometry/spline.h"

namespace skerry {

/// A `path` layer's line, and the keys that shape it.
struct PathLine {
  PathPoints points;
  /// For points that have none of their own.
  double widthMetres = 0;
  double roughness = 0;
  std::uint64_t seed = 0;

  std::uint64_t hash() const;
  double widthAt(const CurvePoint& place) const;
  double narrowest() const;
  double widest() const;
  /// The elevation that a drawn point was given, if the place is such a one.
  std::optional<double> pinAt(const CurvePoint& place) const;

  /// Boxes along the curve that hold all within `margin` of it.
  std::vector<Box> boxesAlong(double margin) const;
};

/// Smooth noise along a line, within ±1, that has a new value at each whole number.
double lineNoise(std::uint64_t seed, double place);

/// Weighs each value with its neighbours, 1 : 2 : 1, so many times over. The ends stay.
void softenLine(std::vector<double>& values, int times);

}  // namespace skerry
