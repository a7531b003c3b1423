#pragma once

#include <optional>

#include "engine/geometry/vec_n.h"

namespace skerry {

/// A cube in any dimension, stretched or squashed along its main diagonal: the points
/// skewed(corner + t·side, skew) for t from 0 to 1 on each axis. `skew` must be above −1/n.
struct Rhombohedron {
  VecN corner;
  double side = 1;
  double skew = 0;
};

struct Contact {
  /// A point of the rhombohedron inside the sphere.
  VecN point;
  /// Of the part that it lies within: 0 for a vertex, 1 for an edge, and n for the inside.
  int dimensions = 0;
};

/// K.jpg's test: the centre, then the vertices, edges, faces and so on, until one is found to reach
/// strictly inside the sphere. Empty if none does.
std::optional<Contact> findContact(const Rhombohedron& shape, const VecN& center, double radius);

}  // namespace skerry
