#pragma once

#include <array>

#include "engine/core/hash.h"
#include "engine/geometry/vec_n.h"

namespace skerry {

/// Up to four simplex noises over one lattice, in three or four dimensions. It is slow, and takes
/// any gradients, so that ideas can be tried before a kernel is written for them.
class PlainSimplex {
 public:
  static constexpr int mostNoises = 4;
  /// A gradient for each noise.
  using Tuple = std::vector<VecN>;

  struct Sample {
    std::array<double, mostNoises> values{};
    std::array<VecN, mostNoises> slopes;
  };

  /// Each lattice point picks one of the tuples at random.
  PlainSimplex(std::vector<Tuple> tuples, std::uint64_t seed)
      : tuples_(std::move(tuples)), seed_(seed) {}

  /// In wavelengths. Values stay within about ±1.
  Sample at(const VecN& place) const;

 private:
  std::vector<Tuple> tuples_;
  std::uint64_t seed_;
};

/// A unit vector, with every direction as likely.
VecN randomDirection(int dimensions, Random& random);

/// Gram and Schmidt's unit vector along the part of `vector` that is square to the unit `axes`.
VecN squareTo(std::span<const VecN> axes, VecN vector);

}  // namespace skerry
