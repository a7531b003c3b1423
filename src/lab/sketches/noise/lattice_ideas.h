#pragma once

// K.jpg's ways of building one lattice from others.

#include <vector>

#include "engine/geometry/vec_n.h"

namespace skerry {

/// Each row is the one before, moved one place to the right.
std::vector<VecN> circulantRows(const VecN& firstRow);

/// The first row of a 3×3 circulant matrix's inverse, which is circulant too.
VecN circulantInverse(const VecN& firstRow);

struct Packing {
  double nearestDistance = 0;
  int nearestCount = 0;
  /// The share of space that equal balls on the points can fill.
  double density = 0;
};

/// Of the 3D lattice with this circulant basis, which must not be far from cubic.
Packing circulantPacking(const VecN& firstRow);

/// A*n is n + 1 copies of its reciprocal An, spaced evenly along the main diagonal. This finds the
/// nearest point of the first copy, and then of each next one among the n + 1 around the last. Copy
/// k is skewed(Z^n − k/(n + 1), simplexSkew(n)).
std::vector<VecN> walkCopies(const VecN& place);

enum class CubicKind { Simple, BodyCentred, FaceCentred };

/// A lattice as copies of the cubic one of side `period`.
struct CubicRepeat {
  int period = 0;
  /// One point of each copy, within the cube from the origin.
  std::vector<VecN> offsets;
};

/// Of a lattice after the half turn about its main diagonal. The body-centred one has its corners
/// on whole coordinates, and the face-centred one is the whole points with an even sum.
CubicRepeat turnedAsCubic(CubicKind kind);

}  // namespace skerry
