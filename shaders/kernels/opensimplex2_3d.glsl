// K.jpg's OpenSimplex2 in 3D: on each cubic lattice the nearest point, and its neighbour along the
// axis on which the sample is farthest from it. With R² = 1/2 no other point is in range, so unlike
// the published noise this is continuous.

#include "lib/lattice_3d.glsl"

KERNEL Signal basis(CONTEXT, Level level, Place place) {
  precise Signal sum = silence();
  UNROLL for (int copy = 0; copy < 2; ++copy) {
    precise Sighting seen = nearestOnCopy(place, copy);
    sum = withSighting(WITH_CONTEXT, level, sum, seen, 0.5f);

    precise Real awayU = absOf(seen.offset.along[0]);
    precise Real awayV = absOf(seen.offset.along[1]);
    precise Real awayW = absOf(seen.offset.along[2]);
    Mask byW = awayW > maxOf(awayU, awayV);
    Mask byV = !byW && awayV > awayU;
    seen = nextAlong(nextAlong(nextAlong(seen, 0, !(byV || byW)), 1, byV), 2, byW);
    sum = withSighting(WITH_CONTEXT, level, sum, seen, 0.5f);
  }
  return sum;
}

#include "lib/lattice_fractal.glsl"
