// OpenSimplex2S, the smoother variant: four lattice points, with R² = 2/3.

#include "lib/lattice_hash.glsl"
#include "lib/octaves.glsl"
#include "lib/simplex_stages.glsl"

KERNEL Real simplexSum(Keyed point) {
  // Start from the nearer of corners (0, 0) and (1, 1).
  precise Offset offset = offsetInCell(point);
  Mask lower = offset.along < 0.0f;
  precise Real outward = select(lower, -1.0f, 1.0f);
  precise Real along = offset.along - outward;
  precise Real square = tripleSquare(along, offset.across);
  Bits nextU = point.keyU + keyStepU;
  Bits nextV = point.keyV + keyStepV;
  Bits keyU = select(lower, point.keyU, nextU);
  Bits keyV = select(lower, point.keyV, nextV);
  precise Real room = 2.0f - square;
  precise Real sum = contribution(gradientAt(keyU, keyV), along, offset.across, room);

  // The other of the two.
  precise Real pointAlong = offset.along + outward;
  room = 2.0f * absOf(along) - square;
  precise Gradient gradient =
      gradientAt(select(lower, nextU, point.keyU), select(lower, nextV, point.keyV));
  sum = sum + contribution(gradient, pointAlong, offset.across, room);

  // One step either way along u, whichever the sample leans toward.
  precise Real tripleAcross = 3.0f * offset.across;
  precise Real lean = along + tripleAcross;
  precise Real side = select(lean < 0.0f, -1.0f, 1.0f);
  pointAlong = along - side;
  precise Real pointAcross = offset.across - side;
  room = absOf(lean) - square;
  gradient = gradientAt(keyU + select(lean < 0.0f, 0u - keyStepU, keyStepU), keyV);
  sum = sum + contribution(gradient, pointAlong, pointAcross, room);

  // And along v.
  lean = along - tripleAcross;
  side = select(lean < 0.0f, -1.0f, 1.0f);
  pointAlong = along - side;
  pointAcross = offset.across + side;
  room = absOf(lean) - square;
  gradient = gradientAt(keyU, keyV + select(lean < 0.0f, 0u - keyStepV, keyStepV));
  sum = sum + contribution(gradient, pointAlong, pointAcross, room);
  return sum;
}

#include "lib/simplex_basis.glsl"
#include "lib/fractal.glsl"
