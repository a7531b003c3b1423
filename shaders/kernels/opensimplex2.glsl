// OpenSimplex2: the three corners of the enclosing triangle, with R² = 1/2.

#include "lib/lattice_hash.glsl"
#include "lib/octaves.glsl"
#include "lib/simplex_stages.glsl"

// The triangle's third corner is (0, 1) above the diagonal, and (1, 0) below it.
KERNEL Mask isAboveDiagonal(Offset offset) {
  return offset.across < 0.0f;
}

// `low` and `high` are the gradients at corners (0, 0) and (1, 1).
KERNEL Real triangleSum(Offset offset, Gradient low, Gradient high, Gradient third) {
  precise Real square = tripleSquare(offset.along, offset.across);
  precise Real middleRoom = 1.0f - square;
  precise Real along = offset.along + 1.0f;
  precise Real room = middleRoom - offset.along;
  precise Real sum = contribution(low, along, offset.across, room);

  along = offset.along - 1.0f;
  room = middleRoom + offset.along;
  sum = sum + contribution(high, along, offset.across, room);

  precise Real across = offset.across - select(isAboveDiagonal(offset), -1.0f, 1.0f);
  room = 3.0f * absOf(offset.across) - square;
  sum = sum + contribution(third, offset.along, across, room);
  return sum;
}

KERNEL Real simplexSum(Keyed point) {
  precise Offset offset = offsetInCell(point);
  Mask above = isAboveDiagonal(offset);
  Bits nextU = point.keyU + keyStepU;
  Bits nextV = point.keyV + keyStepV;
  return triangleSum(offset, gradientAt(point.keyU, point.keyV), gradientAt(nextU, nextV),
                     gradientAt(select(above, point.keyU, nextU), select(above, nextV, point.keyV)));
}

#include "lib/simplex_basis.glsl"
#include "lib/fractal.glsl"
