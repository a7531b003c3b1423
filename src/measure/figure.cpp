#include "measure/figure.h"

#include <fmt/format.h>

#include <cmath>

#include "engine/core/units.h"

namespace skerry {

std::string Figure::text() const {
  const double* number = std::get_if<double>(&value);
  if (number == nullptr) return std::get<std::string>(value);
  const bool isCount =
      unit.empty() && *number >= 0 && *number < 1e15 && *number == std::floor(*number);
  return isCount ? formatCount(static_cast<std::size_t>(*number)) : formatQuantity(*number, unit);
}

}  // namespace skerry
