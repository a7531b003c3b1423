#pragma once

#include "export/sampler.h"

namespace skerry {

/// Its first place comes again at the end.
using Ring = std::vector<Vec2>;

/// Positive if it runs anticlockwise.
double ringArea(const Ring& ring);

/// One sheet of water.
struct LakeShore {
  std::string layerId;
  double level = 0;
  /// Anticlockwise.
  Ring outline;
  /// Clockwise.
  std::vector<Ring> islands;
};

/// Whether ground and water, as Sampler::surfacesAt() gives them, belong to a lake of this level.
inline bool isInLake(std::array<float, 2> surfaces, double level) {
  return surfaces[1] > surfaces[0] && std::abs(surfaces[1] - level) < 0.01;
}

/// Traces the finished terrain's waterline, and the edge of the box where that cuts the lake.
std::vector<LakeShore> shoresOf(const Sampler& sampler, const LakeSite& lake, const Box& sheet);

}  // namespace skerry
