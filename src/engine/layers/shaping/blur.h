#pragma once

#include "engine/graph/field.h"

namespace skerry {

/// The weighted mean of the field around each position, on a bell curve that has two standard
/// deviations within about `radiusMetres`. `period` is the world's, or 0.
///
/// It weighs 12 × 12 nodes of a lattice that is fixed in the world, four to a radius. Neighbouring
/// samples share nodes, so a wider blur never costs more. Throws InputError if the field has been
/// through too many layers that sample their input anew.
Field blurredField(const Field& field, double radiusMetres, Coordinate period);

}  // namespace skerry
