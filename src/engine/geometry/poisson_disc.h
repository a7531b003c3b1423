#pragma once

#include <vector>

#include "engine/core/hash.h"
#include "engine/core/vec2.h"

namespace skerry {

/// Random points in the square from (0, 0) to (side, side), no two nearer than `spacing` even
/// across the edges, so that copies of the square tile the plane. There is hardly room for another.
/// `spacing` must not exceed `side`. The result starts with `kept`, which must obey the same rule.
std::vector<Vec2> poissonTile(double side, double spacing, Random& random,
                              std::vector<Vec2> kept = {});

}  // namespace skerry
