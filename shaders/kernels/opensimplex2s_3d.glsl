// K.jpg's OpenSimplex2S in 3D, with R² = 3/4. Opposite corners of a cube are 2R apart, so on each
// cubic lattice only the nearer of each of the four pairs can be in range.

#include "lib/lattice_3d.glsl"

KERNEL Signal basis(CONTEXT, Level level, Place place) {
  precise Signal sum = silence();
  UNROLL for (int copy = 0; copy < 2; ++copy) {
    precise Sighting nearest = nearestOnCopy(place, copy);
    sum = withSighting(WITH_CONTEXT, level, sum, nearest, 0.75f);

    precise Vector away;
    UNROLL for (int i = 0; i < axisCount; ++i) away.along[i] = absOf(nearest.offset.along[i]);
    precise Real threshold = sumOf(away) - 0.5f;
    UNROLL for (int axis = 0; axis < axisCount; ++axis) {
      // One step along this axis, or one along each of the others.
      precise Real doubled = 2.0f * away.along[axis];
      Mask alongThis = doubled > threshold;
      precise Sighting seen = nearest;
      UNROLL for (int i = 0; i < axisCount; ++i) {
        seen = nextAlong(seen, i, i == axis ? alongThis : !alongThis);
      }
      sum = withSighting(WITH_CONTEXT, level, sum, seen, 0.75f);
    }
  }
  return sum;
}

#include "lib/lattice_fractal.glsl"
