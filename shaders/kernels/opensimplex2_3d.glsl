// K.jpg's OpenSimplex2 in 3D: on each cubic lattice the nearest point, and its neighbour along the
// axis on which the sample is farthest from it. With R² = 1/2 no other point is in range, so unlike
// the published noise this is continuous.

#include "lib/lattice_3d.glsl"

KERNEL Signal basis(CONTEXT, Level level, Place place) {
  precise Signal sum = silence();
  UNROLL for (int copy = 0; copy < 2; ++copy) {
    precise Sighting seen = cubeCorner(level, place, copy, true);
    precise Real room = roomWithin(0.5f, seen.offset);
    sum = withSighting(WITH_CONTEXT, level, sum, seen, room);

    precise Real awayU = absOf(seen.offset.along[0]);
    precise Real awayV = absOf(seen.offset.along[1]);
    precise Real most = maxOf(maxOf(awayU, awayV), absOf(seen.offset.along[2]));
    room = room + (most + most - 1.0f);
    if (!anyLane(room > 0.0f)) continue;
    Mask byU = awayU >= most;
    Mask byV = !byU && awayV >= most;
    precise Sighting farthest = cubeCorner(level, place, copy, false);
    seen = movedToward(movedToward(seen, farthest, 0, byU), farthest, 1, byV);
    seen = movedToward(seen, farthest, 2, !(byU || byV));
    sum = withSighting(WITH_CONTEXT, level, sum, seen, room);
  }
  return sum;
}

#include "lib/lattice_fractal.glsl"
