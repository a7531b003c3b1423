// OpenSimplex2S, the smoother variant: four lattice points, with R² = 2/3.

#include "lib/lattice_hash.glsl"
#include "lib/octaves.glsl"
#include "lib/simplex_stages.glsl"

// The points are the nearer of corners (0, 0) and (1, 1), the other of the two, and one step from the
// first along u and along v, whichever way the sample leans.
struct Leaning {
  Offset offset;
  Real outward;
  // From the first point.
  Real along;
  Real towardU;
  Real towardV;
};

struct Gradients {
  Gradient of[4];
};

KERNEL Leaning leaningOf(Keyed point) {
  precise Leaning lean;
  lean.offset = offsetInCell(point);
  lean.outward = select(lean.offset.along < 0.0f, -1.0f, 1.0f);
  lean.along = lean.offset.along - lean.outward;
  precise Real tripleAcross = 3.0f * lean.offset.across;
  lean.towardU = lean.along + tripleAcross;
  lean.towardV = lean.along - tripleAcross;
  return lean;
}

KERNEL Gradients gradientsFor(Keyed point, Leaning lean) {
  Mask lower = lean.offset.along < 0.0f;
  Bits nextU = point.keyU + keyStepU;
  Bits nextV = point.keyV + keyStepV;
  Bits keyU = select(lower, point.keyU, nextU);
  Bits keyV = select(lower, point.keyV, nextV);
  precise Gradients found;
  found.of[0] = gradientAt(keyU, keyV);
  found.of[1] = gradientAt(select(lower, nextU, point.keyU), select(lower, nextV, point.keyV));
  found.of[2] = gradientAt(keyU + select(lean.towardU < 0.0f, 0u - keyStepU, keyStepU), keyV);
  found.of[3] = gradientAt(keyU, keyV + select(lean.towardV < 0.0f, 0u - keyStepV, keyStepV));
  return found;
}

KERNEL Real sumOfPoints(Leaning lean, BY_REFERENCE(Gradients) gradients) {
  precise Real across = lean.offset.across;
  precise Real square = tripleSquare(lean.along, across);
  precise Real room = 2.0f - square;
  precise Real sum = contribution(gradients.of[0], lean.along, across, room);

  precise Real pointAlong = lean.offset.along + lean.outward;
  room = 2.0f * absOf(lean.along) - square;
  sum = sum + contribution(gradients.of[1], pointAlong, across, room);

  precise Real side = select(lean.towardU < 0.0f, -1.0f, 1.0f);
  pointAlong = lean.along - side;
  precise Real pointAcross = across - side;
  room = absOf(lean.towardU) - square;
  sum = sum + contribution(gradients.of[2], pointAlong, pointAcross, room);

  side = select(lean.towardV < 0.0f, -1.0f, 1.0f);
  pointAlong = lean.along - side;
  pointAcross = across + side;
  room = absOf(lean.towardV) - square;
  sum = sum + contribution(gradients.of[3], pointAlong, pointAcross, room);
  return sum;
}

KERNEL Real simplexSum(Keyed point) {
  precise Leaning lean = leaningOf(point);
  precise Gradients gradients = gradientsFor(point, lean);
  return sumOfPoints(lean, gradients);
}

#include "lib/simplex_basis.glsl"
#include "lib/fractal.glsl"
