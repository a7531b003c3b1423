#pragma once

#include <vector>

#include "engine/core/hash.h"
#include "engine/core/vec2.h"

namespace skerry {

/// Ways to even out points.
enum class Relaxation {
  /// Lloyd (1982): each site moves to the centroid of its cell.
  Lloyd,
  /// Each site moves toward the mean of its cell's corners, but now and then one corner is left
  /// out or the site stays put, which keeps a mix of sharp and blunt cells.
  CornerAverage,
  /// K.jpg's: each site backs away from its nearest neighbour, the more so the nearer that one is
  /// than the third nearest. It needs no cells. The walls act as mirrors.
  Repulsion,
};

/// Uniform in the square from (0, 0) to (side, side).
std::vector<Vec2> randomSites(int count, double side, Random& random);

/// One pass over sites in that square.
std::vector<Vec2> relaxed(const std::vector<Vec2>& sites, double side, Relaxation method,
                          Random& random);

/// The same within the largest circle in that square, which acts as a mirror too. The method must
/// not be CornerAverage.
std::vector<Vec2> relaxedInCircle(const std::vector<Vec2>& sites, double side, Relaxation method);

}  // namespace skerry
