#pragma once

#include "engine/graph/field.h"

namespace skerry {

/// A cubic B-spline through the field's values on a lattice that is fixed in the world. It is
/// smooth whatever the field is, but unlike blurredField() it shows the lattice faintly, so it is
/// for steering other fields and not for looking at. `period` is the world's, or 0.
///
/// Outputs 1 and 2 are its slopes to the east and north. Output 3 is the root mean square slope of
/// the cells around. A lone sample works out the field at 16 nodes, and neighbours share them.
Field coarseSpline(const Field& field, double cellMetres, Coordinate period);

}  // namespace skerry
