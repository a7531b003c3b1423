// What the bases in the plane share: gradients, and the corners of the triangular lattice.

const int axisCount = 2;
#include "lib/lattice_space.glsl"

KERNEL Vector planar(Real x, Real y) {
  precise Vector result;
  result.along[0] = x;
  result.along[1] = y;
  return result;
}

// K.jpg's complementary pair: the second noise has each of the first's gradients turned a right
// angle.
KERNEL Vector pairedGradient(CONTEXT, Real x, Real y) {
  if (args.complement != 0u) return planar(-y, x);
  return planar(x, y);
}

// One of the 24, counted from the main diagonal as in lib/simplex_stages.glsl.
KERNEL Vector diagonalGradient(CONTEXT, Bits hash) {
  precise Gradient turned = gradientOf24(hash);
  precise Real x = (turned.x + turned.y) * 0.707106781f;
  precise Real y = (turned.x - turned.y) * 0.707106781f;
  return pairedGradient(WITH_CONTEXT, x, y);
}

KERNEL Vector unskewed(Vector lattice) {
  return skewed(lattice, -0.211324865f);
}

// From the cell's origin to corner 0, 1 or 2 of the triangle around a place.
KERNEL Vector triangleCorner(Vector fraction, int corner) {
  if (corner < 2) return filled(float(corner));
  Mask above = fraction.along[0] < fraction.along[1];
  return planar(select(above, 0.0f, 1.0f), select(above, 1.0f, 0.0f));
}

// The same for the four lattice points that can lie within one edge's length.
KERNEL Vector wideCorner(Vector fraction, int corner) {
  if (corner < 2) return filled(float(corner));
  int axis = corner - 2;
  precise Real sum = sumOf(fraction);
  precise Real nearer = select(sum > 1.0f, 1.0f, 0.0f);
  precise Real lean = 3.0f * fraction.along[axis] - sum;
  precise Vector result = filled(nearer);
  result.along[axis] = nearer + select(lean > nearer, 1.0f, -1.0f);
  return result;
}
