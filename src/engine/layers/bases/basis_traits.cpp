#include "engine/layers/bases/basis_traits.h"

#include <numbers>

#include "kernels/any_cellular.h"
#include "kernels/any_simplex.h"
#include "kernels/any_square.h"
#include "kernels/bcc_bump_3d.h"
#include "kernels/five_vertex_3d.h"
#include "kernels/gabor_noise.h"
#include "kernels/neighbor_figure.h"
#include "kernels/opensimplex2_3d.h"
#include "kernels/opensimplex2_4d.h"
#include "kernels/opensimplex2s_3d.h"
#include "kernels/opensimplex2s_4d.h"
#include "kernels/poisson.h"
#include "kernels/simplex_value.h"

namespace skerry {
namespace {

// The slope of a fade at its middle: (2k + 1)·C(2k, k) / 4^k.
double steepestFade(int order) {
  double slope = 1;
  for (int k = 1; k <= order; ++k) slope *= (2 * k + 1) / (2.0 * k);
  return slope;
}

BasisTraits cellularTraits(unsigned measure) {
  namespace cells = kernels::any_cellular;
  if (measure == cells::cellValue) return {&cells::kernel, LatticeKind::Square, 1, 1, measure};
  // The nearest point is at most 5√2/6 cells away, and the second at most √17/3.
  const double farthest = measure == cells::nearestDistance ? 1.18 : 1.375;
  const bool isGap = measure > cells::secondDistance;
  return {&cells::kernel, LatticeKind::Square, farthest, (isGap ? 4 : 2) / farthest, measure, true};
}

}  // namespace

// Each `largest` is the sum with the worst gradient at every point, found by searching for the
// worst place; those of OpenSimplex2 are K.jpg's. Each `steepest` is from sampling, rounded up.
BasisTraits traitsOf(const Fractal& fractal) {
  using namespace kernels;
  using enum LatticeKind;
  const unsigned variant = fractal.variant;
  const double fade = steepestFade(fractal.fadeOrder);
  const double perlinSlope = fractal.fadeOrder == 0 ? 3.5 : std::max(2.9, 2 * fade - 0.75);
  switch (fractal.basis) {
    case Basis::OpenSimplex2:
      return {&any_simplex::kernel, Triangular, 0.010016341214, 7.4};
    case Basis::OpenSimplex2S:
      return {&any_simplex::kernel, Triangular, 0.054818664956, 4.7, any_simplex::smoother};
    case Basis::Perlin:
      return {&any_square::kernel, Square, 1 / std::numbers::sqrt2, perlinSlope, variant};
    case Basis::Value:
      return {&any_square::kernel, Square, 1, 2 * fade, any_square::valuesOnly};
    case Basis::Cellular:
      return cellularTraits(variant);
    case Basis::OpenSimplex2In3d:
      return {&opensimplex2_3d::kernel, BodyCentred, 0.009234355203, 7.3};
    case Basis::OpenSimplex2SIn3d:
      return {&opensimplex2s_3d::kernel, BodyCentred, 0.084266057284, 4.9};
    case Basis::OpenSimplex2In4d:
      return {&opensimplex2_4d::kernel, FiveA4, 0.009199159385, 7.3};
    case Basis::OpenSimplex2SIn4d:
      return {&opensimplex2s_4d::kernel, A4Star, 0.111274018856, 4.5};
    case Basis::FiveVertex:
      return {&five_vertex_3d::kernel, Simplex3d, 0.009234355203, 7.3};
    case Basis::BccBump:
      return {&bcc_bump_3d::kernel, BodyCentred, 0.154792002, 6.6};
    case Basis::NeighbourFigure:
      return {&neighbor_figure::kernel, Triangular, 0.270698803, 4.9};
    case Basis::SimplexValue:
      if (variant != simplex_value::gradientsFirst) {
        return {&simplex_value::kernel, Triangular, 1.7, 2.5, variant};
      }
      return {&simplex_value::kernel, Triangular, 1.208212477, 2.6, variant};
    case Basis::Poisson:
      return {&poisson::kernel, Square, 0.216, 3.7};
    case Basis::Gabor:
      break;
  }
  return {&gabor_noise::kernel, variant == gabor_noise::simplexPlacement ? Triangular : Square, 1,
          2 * std::numbers::pi * fractal.stripes + 4, variant};
}

}  // namespace skerry
