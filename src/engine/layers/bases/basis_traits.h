#pragma once

#include "engine/layers/fractal.h"

namespace skerry {

enum class LatticeKind {
  Square,
  Triangular,
  BodyCentred,  ///< as two cubic lattices
  Simplex3d,    ///< the same points, in the coordinates of a skewed cube
  FiveA4,       ///< A4* as five copies of its reciprocal
  A4Star,
};

/// What a basis, with its choices, is made on and how large it gets.
struct BasisTraits {
  /// The one that takes any lattice transform.
  const Kernel* kernel = nullptr;
  LatticeKind lattice = LatticeKind::Square;
  /// The kernel's value lies within ± this, or from 0 to this if it is a distance.
  double largest = 1;
  /// The steepest that the basis gets, from −1 to 1, for each wavelength on the ground.
  double steepest = 1;
  /// As the kernel numbers them.
  unsigned variant = 0;
  bool isDistance = false;

  /// value·scale() + bias() lies in [−1, 1].
  double scale() const { return (isDistance ? 2 : 1) / largest; }
  double bias() const { return isDistance ? -1 : 0; }
};

BasisTraits traitsOf(const Fractal& fractal);

}  // namespace skerry
