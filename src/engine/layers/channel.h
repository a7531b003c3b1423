#pragma once

#include <string>

#include "engine/core/parameter.h"
#include "engine/core/position.h"

namespace skerry {

enum class ChannelKind {
  Scalar,
  Biome,  ///< ids from biomes(); never blended or rescaled
  Color,  ///< see Color::fromSample()
};

/// What the values of a named field mean.
struct Channel {
  std::string name;
  std::string unit;
  /// What integer formats map to full scale, and legends span. Values may lie outside it.
  Range range;
  ChannelKind kind = ChannelKind::Scalar;
};

/// The `world` section of a recipe, in metres.
struct World {
  double heightMin = 0;
  double heightMax = 0;
  double seaLevel = 0;
  double slopeStep = 0;
  /// In position units. 0 if the world does not repeat.
  Coordinate period = 0;
};

}  // namespace skerry
