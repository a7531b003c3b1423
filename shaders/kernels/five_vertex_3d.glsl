// K.jpg's simpler 3D simplex noise. In place of sorting the coordinates to find four corners of the
// skewed cube, it takes five: the two on the main diagonal, and the nearer of each other opposite
// pair. The simplex lattice is the body-centred cubic one, so this is the noise of
// opensimplex2_3d.glsl.

#include "lib/lattice_3d.glsl"

// From skewed coordinates to those of the cubic lattices.
KERNEL Sighting seenFromCorner(Place place, Vector corner) {
  Cell point = stepped(place.cell, corner);
  Bits pointSum = point.index[0] + point.index[1] + point.index[2];
  precise Vector offset = minus(place.fraction, corner);
  precise Real halfSum = sumOf(offset) * 0.5f;
  precise Sighting seen;
  seen.offset = minus(filled(halfSum), offset);
  UNROLL for (int i = 0; i < axisCount; ++i) seen.point.index[i] = pointSum - (point.index[i] << 1);
  return seen;
}

KERNEL Signal basis(CONTEXT, Level level, Place place) {
  precise Signal sum = silence();
  UNROLL for (int end = 0; end < 2; ++end) {
    sum = withSighting(WITH_CONTEXT, level, sum, seenFromCorner(place, filled(float(end))), 0.5f);
  }
  precise Real threshold = sumOf(place.fraction) * 0.375f - 0.0625f;
  UNROLL for (int axis = 0; axis < axisCount; ++axis) {
    // 100 against 011, and so on.
    Mask alongThis = place.fraction.along[axis] > threshold;
    precise Vector corner = filled(select(alongThis, 0.0f, 1.0f));
    corner.along[axis] = select(alongThis, 1.0f, 0.0f);
    sum = withSighting(WITH_CONTEXT, level, sum, seenFromCorner(place, corner), 0.5f);
  }
  return sum;
}

#include "lib/lattice_fractal.glsl"
