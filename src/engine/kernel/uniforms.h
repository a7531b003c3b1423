#pragma once

#include <cstdint>

#include "engine/kernel/lanes_scalar.h"

namespace skerry {

/// A position, lattice offset or rate as a kernel argument.
inline lanes::scalar::UniformWide uniformWide(std::uint64_t value) {
  return {static_cast<std::uint32_t>(value >> 32), static_cast<std::uint32_t>(value)};
}

/// The rate that toLattice() takes, for cells of this size, which must be above 1/32768 m.
inline lanes::scalar::UniformWide latticeRate(double cellMetres) {
  return uniformWide(static_cast<std::uint64_t>(0x1p64 / unitsPerMetre / cellMetres));
}

/// A float argument, flushed to zero where products of it could be denormal.
inline float uniformReal(double value) {
  return std::abs(value) < 1e-15 ? 0.0F : static_cast<float>(value);
}

}  // namespace skerry
