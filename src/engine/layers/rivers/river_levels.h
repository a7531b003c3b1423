#pragma once

#include <functional>

#include "engine/layers/rivers/river_network.h"

namespace skerry {

/// In drainage cells.
inline constexpr double farthestReach = 6;

/// The heights at places on the island's map.
using GroundSampler = std::function<std::vector<float>(std::vector<Vec2>)>;

/// Gives each node its level and reach. Its `level` must start as the least that it may have.
///
/// The water keeps just under the lowest ground that it has passed, and cuts through what rises
/// again.
void settleLevels(RiverNetwork& network, const GroundSampler& groundAt);

}  // namespace skerry
