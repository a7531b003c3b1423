#pragma once

#include <array>
#include <vector>

#include "engine/core/vec2.h"

namespace skerry {

/// The construction lines of islands, in world metres, for a map to draw.
struct IslandOverlay {
  std::vector<std::array<Vec2, 2>> cellEdges;
  std::vector<Vec2> sites;
  std::vector<Vec2> highPoints;
};

}  // namespace skerry
