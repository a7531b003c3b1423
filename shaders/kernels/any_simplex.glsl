// OpenSimplex2 and 2S under any transform, with their derivatives. They give the noise of
// opensimplex2.glsl and opensimplex2s.glsl, but for rounding.

#include "lib/lattice_2d.glsl"

const uint smoother = 1u;

KERNEL Signal withCorner(CONTEXT, Level level, Signal sum, Place place, Vector corner,
                         float squaredRadius) {
  Bits hash = pointHash(WITH_CONTEXT, level, stepped(place.cell, corner));
  precise Vector offset = unskewed(minus(place.fraction, corner));
  return withPoint(sum, diagonalGradient(WITH_CONTEXT, hash), offset,
                   roomWithin(squaredRadius, offset));
}

KERNEL Signal basis(CONTEXT, Level level, Place place) {
  precise Signal sum = silence();
  if (args.variant == smoother) {
    UNROLL for (int k = 0; k < 4; ++k) {
      sum =
          withCorner(WITH_CONTEXT, level, sum, place, wideCorner(place.fraction, k), 0.666666667f);
    }
  } else {
    UNROLL for (int k = 0; k < 3; ++k) {
      sum = withCorner(WITH_CONTEXT, level, sum, place, triangleCorner(place.fraction, k), 0.5f);
    }
  }
  return sum;
}

#include "lib/lattice_fractal.glsl"
