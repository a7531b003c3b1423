#pragma once

#include "engine/core/drawing.h"
#include "engine/recipe/terrain.h"

namespace skerry {

struct RouteRequest {
  Vec2 from;
  Vec2 to;
  double maxGrade = 0;
  double widthMetres = 0;
};

/// Points, from one end to the other, for a road that keeps to its grade with little cut and fill.
/// It zigzags up slopes that are too steep, goes round lakes, and crosses rivers squarely. Throws
/// InputError if the ends are too near or too far apart.
PathPoints routeRoad(const Terrain& ground, const RouteRequest& request);

}  // namespace skerry
