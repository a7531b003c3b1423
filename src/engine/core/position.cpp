#include "engine/core/position.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"

namespace skerry {

void refuseCoordinate(double metres) {
  throw InputError(
      fmt::format("the coordinate {} m is outside the world, which reaches ±1e9 m", metres));
}

Box Samples::bounds() const {
  const auto [west, east] = std::minmax_element(x.begin(), x.end());
  const auto [south, north] = std::minmax_element(y.begin(), y.end());
  return {{toMetres(*west), toMetres(*south)}, {toMetres(*east), toMetres(*north)}};
}

Vec2 clampedToWorld(Vec2 metres) {
  return {std::clamp(metres.x, -worldLimitMetres, worldLimitMetres),
          std::clamp(metres.y, -worldLimitMetres, worldLimitMetres)};
}

}  // namespace skerry
