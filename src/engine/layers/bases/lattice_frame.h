#pragma once

#include <array>
#include <vector>

#include "engine/geometry/vec_n.h"
#include "engine/layers/bases/basis_traits.h"

namespace skerry {

/// How a lattice lies in the world. Lengths are in wavelengths.
struct LatticeFrame {
  /// skewed() by this gives lattice coordinates.
  double skew = 0;
  /// Where x, y and the slices' axes point, before skewing. There is one for each dimension.
  std::vector<VecN> axes;
  /// Lattice vectors, square to each other. In a world with a period, `axes` lie along them.
  std::vector<VecN> repeats;
  /// A kernel names a point by this many times its coordinates.
  unsigned nameScale = 1;

  int dimensions() const { return static_cast<int>(axes.size()); }
  /// The length of one of `repeats`.
  double repeatLength(int index) const;
};

LatticeFrame latticeFrame(LatticeKind kind, Orientation orientation, bool wraps);

/// The whole number of lengths, at least 1, that comes nearest to filling a period. It is capped at
/// `most`.
std::uint32_t lengthsInPeriod(Coordinate period, double lengthMetres, std::uint32_t most);

/// The most cells that a kernel's Repeat may count.
inline constexpr std::uint32_t mostRepeatCells = 1U << 30;

/// Whether a period holds few enough wavelengths for any lattice to count its cells.
inline bool fitsPeriod(Coordinate period, double wavelengthMetres) {
  return toMetres(period) / wavelengthMetres < mostRepeatCells / 16.0;
}

/// `Repeat` is the kernel's own.
template <typename Repeat>
Repeat repeatOf(std::uint32_t count, std::uint32_t origin) {
  return {count, UINT32_MAX / count, origin};
}

}  // namespace skerry
