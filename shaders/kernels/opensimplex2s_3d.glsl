// K.jpg's OpenSimplex2S in 3D, with R² = 3/4. Opposite corners of a cube are 2R apart, so on each
// cubic lattice only the nearer of each of the four pairs can be in range.

#include "lib/lattice_3d.glsl"

KERNEL Signal basis(CONTEXT, Level level, Place place) {
  precise Signal sum = silence();
  UNROLL for (int copy = 0; copy < 2; ++copy) {
    precise Sighting nearest = cubeCorner(level, place, copy, true);
    precise Sighting farthest = cubeCorner(level, place, copy, false);
    precise Real nearestRoom = roomWithin(0.75f, nearest.offset);
    sum = withSighting(WITH_CONTEXT, level, sum, nearest, nearestRoom);

    // What a step along each axis adds to the room, which is never above 0.
    precise Vector gains;
    UNROLL for (int i = 0; i < axisCount; ++i) {
      gains.along[i] = 2.0f * absOf(nearest.offset.along[i]) - 1.0f;
    }
    UNROLL for (int axis = 0; axis < axisCount; ++axis) {
      // One step along this axis, or one along each of the others.
      precise Real otherGains = sumOf(gains) - gains.along[axis];
      Mask alongThis = gains.along[axis] > otherGains;
      precise Sighting seen = nearest;
      UNROLL for (int i = 0; i < axisCount; ++i) {
        seen = movedToward(seen, farthest, i, i == axis ? alongThis : !alongThis);
      }
      precise Real room = nearestRoom + maxOf(gains.along[axis], otherGains);
      sum = withSighting(WITH_CONTEXT, level, sum, seen, room);
    }
  }
  return sum;
}

#include "lib/lattice_fractal.glsl"
