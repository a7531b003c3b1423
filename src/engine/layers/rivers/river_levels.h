#pragma once

#include "engine/layers/rivers/river_network.h"

namespace skerry {

/// In drainage cells.
inline constexpr double farthestReach = 6;

/// How boldly rivers cut into the ground.
enum class Cutting {
  /// Valleys, and only the ocean takes a mouth.
  Original,
  Valleys,
  /// Only the channels, and what a breach needs.
  Channels,
};

/// Gives each node its level and reach. Its `level` must start as the least that it may have.
///
/// The water keeps just under the lowest ground that it has passed, and cuts through what rises
/// again.
void settleLevels(RiverNetwork& network, const GroundSampler& groundAt, Cutting cutting);

/// Widens reaches until they change slowly along each river, so that its banks have no notches.
void evenOutReaches(std::vector<RiverNode>& nodes);

}  // namespace skerry
