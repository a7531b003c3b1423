// K.jpg's fast noise on the body-centred cubic lattice. Each point's kernel fills the cube whose
// corners are its nearest neighbours, [Π(1 − 4d²)]², so a sample needs only one point of each cubic
// lattice.

#include "lib/lattice_3d.glsl"

KERNEL Signal betweenFaces(Vector offset, int axis) {
  precise Real away = offset.along[axis];
  precise Signal result = silence();
  result.value = 1.0f - 4.0f * away * away;
  result.slope.along[axis] = away * -8.0f;
  return result;
}

KERNEL Signal basis(CONTEXT, Level level, Place place) {
  precise Signal sum = silence();
  UNROLL for (int copy = 0; copy < 2; ++copy) {
    precise Sighting seen = cubeCorner(level, place, copy, true);
    precise Signal inside = multiplied(betweenFaces(seen.offset, 0), betweenFaces(seen.offset, 1));
    inside = multiplied(inside, betweenFaces(seen.offset, 2));
    precise Signal plane = incline(gradientAt(WITH_CONTEXT, level, seen.point), seen.offset);
    sum = added(sum, multiplied(multiplied(inside, inside), plane));
  }
  return sum;
}

#include "lib/lattice_fractal.glsl"
