#include "engine/core/position.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/error.h"

namespace skerry {

void refuseCoordinate(double metres) {
  throw InputError(
      fmt::format("the coordinate {} m is outside the world, which reaches ±1e9 m", metres));
}

Vec2 clampedToWorld(Vec2 metres) {
  return {std::clamp(metres.x, -worldLimitMetres, worldLimitMetres),
          std::clamp(metres.y, -worldLimitMetres, worldLimitMetres)};
}

}  // namespace skerry
