#include "core/position.h"

#include <fmt/core.h>

#include <cmath>

#include "core/error.h"

namespace skerry {

Coordinate checkedCoordinate(double metres) {
  // Half a unit of slack, so that a region that ends on the limit is not lost to rounding.
  if (!(std::abs(metres) <= worldLimitMetres + 0.5 / unitsPerMetre)) {
    throw InputError(
        fmt::format("the coordinate {} m is outside the world, which reaches ±1e9 m", metres));
  }
  return toCoordinate(metres);
}

}  // namespace skerry
