#pragma once

#include <span>
#include <vector>

#include "engine/core/vec2.h"

namespace skerry {

struct ClearPath {
  std::vector<Vec2> points;
  /// Where it comes nearest to a site once it has backed away from those at its ends, and how near.
  Vec2 tightest;
  double clearance = 0;
};

/// The way between two places, in the square from (0, 0) to (side, side), whose nearest approach to
/// any site is the farthest. It follows the Voronoi edges, and is the shortest such way.
ClearPath clearestPath(std::span<const Vec2> sites, double side, Vec2 from, Vec2 to);

}  // namespace skerry
