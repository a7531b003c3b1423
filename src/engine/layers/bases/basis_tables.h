#pragma once

// The tables that noise kernels read, all worked out from geometry. Each kernel's text gives its
// table's layout.

#include "engine/geometry/vec_n.h"
#include "engine/graph/field.h"

namespace skerry {

/// Twelve vectors that, with every choice of signs, give each of the 48 gradients twice. Those of
/// the complement are within 3° of square to them, whichever signs both are given.
std::vector<VecN> unsignedGradients3d(bool complement);

/// The 160 gradients. Those of the complement are the same ones, each in the place of one that it
/// is within 5° of perpendicular to.
std::vector<VecN> gradients4d(bool complement);

/// The gradients, and then the candidate lists of OpenSimplex2S.
std::shared_ptr<const Words> tableOf4d(bool complement);

Words fadeRatios(int order);

inline constexpr std::uint32_t largestPoissonTile = 32;

/// The points of the seamless tile with this many cells a side.
std::vector<Vec2> poissonPoints(std::uint32_t side);
const Words& poissonLists(std::uint32_t side);

}  // namespace skerry
