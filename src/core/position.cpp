#include "core/position.h"

#include <fmt/core.h>

#include "core/error.h"

namespace skerry {

void refuseCoordinate(double metres) {
  throw InputError(
      fmt::format("the coordinate {} m is outside the world, which reaches ±1e9 m", metres));
}

}  // namespace skerry
