// K.jpg's simpler 3D simplex noise. In place of sorting the coordinates to find four corners of the
// skewed cube, it takes five: the two on the main diagonal, and the nearer of each other opposite
// pair. The simplex lattice is the body-centred cubic one, so this is the noise of
// opensimplex2_3d.glsl.

#include "lib/lattice_3d.glsl"

KERNEL Signal withCorner(CONTEXT, Level level, Signal sum, Place place, Vector corner) {
  // From skewed coordinates to those of the cubic lattices.
  Cell point = stepped(place.cell, corner);
  Bits pointSum = point.index[0] + point.index[1] + point.index[2];
  precise Vector offset = minus(place.fraction, corner);
  precise Real halfSum = sumOf(offset) * 0.5f;
  precise Sighting seen;
  seen.offset = minus(filled(halfSum), offset);
  UNROLL for (int i = 0; i < axisCount; ++i) {
    seen.point.index[i] = (pointSum - (point.index[i] << 1)) * halfStep(level, i);
  }
  return withSighting(WITH_CONTEXT, level, sum, seen, roomWithin(0.5f, seen.offset));
}

KERNEL Signal basis(CONTEXT, Level level, Place place) {
  precise Signal sum = silence();
  UNROLL for (int end = 0; end < 2; ++end) {
    sum = withCorner(WITH_CONTEXT, level, sum, place, filled(float(end)));
  }
  precise Real threshold = sumOf(place.fraction) * 0.375f - 0.0625f;
  UNROLL for (int axis = 0; axis < axisCount; ++axis) {
    // 100 against 011, and so on.
    Mask alongThis = place.fraction.along[axis] > threshold;
    precise Vector corner = filled(select(alongThis, 0.0f, 1.0f));
    corner.along[axis] = select(alongThis, 1.0f, 0.0f);
    sum = withCorner(WITH_CONTEXT, level, sum, place, corner);
  }
  return sum;
}

#include "lib/lattice_fractal.glsl"
