#pragma once

#include "engine/graph/field.h"

namespace skerry {

// Both look in eight directions, at eight distances from 2 to 256 steps.

/// The share of an even sky's light that reaches level ground at each place: 1 on a plain.
Field occlusionField(const Field& height, double stepMetres, Coordinate period);

/// From −1 in a sharp hollow to 1 on a sharp crest, and 0 on any plane.
Field curvatureField(const Field& height, double stepMetres, Coordinate period);

}  // namespace skerry
