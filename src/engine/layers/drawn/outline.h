#pragma once

#include "engine/geometry/spline.h"
#include "engine/layers/drawn/node_tiles.h"

namespace skerry {

/// A closed curve. Where it crosses itself, what it encloses twice is outside.
class Outline {
 public:
  explicit Outline(const PathPoints& points);

  /// The first comes again at the end.
  const std::vector<Vec2>& places() const { return places_; }
  const Box& bounds() const { return bounds_; }
  /// The radius, were it a disc: twice its area over its length. It is 0 if it encloses nothing.
  double sizeMetres() const { return sizeMetres_; }

  /// From each node to the curve, positive inside.
  std::vector<double> distancesAt(const TileNodes& nodes) const;

  /// Evenly spread over the inside: some dozens, and at least one if it has a size.
  std::vector<Vec2> placesInside() const;

 private:
  /// Where it crosses a line of constant y, from the west.
  std::vector<double> crossingsAt(double y) const;

  std::vector<Vec2> places_;
  Box bounds_;
  double sizeMetres_ = 0;
};

}  // namespace skerry
