#pragma once

#include <array>
#include <optional>

#include "engine/recipe/plan.h"

namespace skerry {

/// East, north and up.
using Triple = std::array<double, 3>;

struct GroundRay {
  /// Throws InputError unless it starts in the world and has a direction.
  GroundRay(const Triple& from, const Triple& toward);

  Triple at(double distance) const {
    return {origin[0] + direction[0] * distance, origin[1] + direction[1] * distance,
            origin[2] + direction[2] * distance};
  }

  Triple origin;
  /// Of length 1.
  Triple direction;
};

/// A plan's exact heights, for questions that take many samples to answer.
struct GroundProbe {
  const Plan& plan;
  const Program& height;
  const CpuBackend& cpu;

  /// How far along the ray it first meets the ground.
  std::optional<double> distanceAlong(const GroundRay& ray, double mostMetres) const;

  /// Heights that the ground in the box stays between.
  Range heightsWithin(const Box& metres) const;
};

}  // namespace skerry
