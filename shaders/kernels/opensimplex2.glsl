// OpenSimplex2: the three corners of the enclosing triangle, with R² = 1/2.

#include "lib/lattice_hash.glsl"
#include "lib/octaves.glsl"
#include "lib/simplex_stages.glsl"

KERNEL Real simplexSum(Keyed point) {
  precise Real u = fractionOf(point.fractionU);
  precise Real v = fractionOf(point.fractionV);
  precise Real skew = (u + v) * unskew;
  precise Real east = u - skew;
  precise Real north = v - skew;
  Bits nextU = point.keyU + keyStepU;
  Bits nextV = point.keyV + keyStepV;
  precise Real sum = contribution(point.keyU, point.keyV, east, north, 0.5f);

  // Corner (1, 1) lies 1 − 2·unskew along both axes.
  precise Real farEast = east - 0.577350269f;
  precise Real farNorth = north - 0.577350269f;
  sum = sum + contribution(nextU, nextV, farEast, farNorth, 0.5f);

  // Corner (0, 1) above the diagonal, and (1, 0) below it.
  Mask above = v > u;
  precise Real sideEast = east + select(above, unskew, -0.788675135f);
  precise Real sideNorth = north + select(above, -0.788675135f, unskew);
  sum = sum + contribution(select(above, point.keyU, nextU), select(above, nextV, point.keyV),
                           sideEast, sideNorth, 0.5f);
  return sum;
}

#include "lib/simplex_basis.glsl"
#include "lib/fractal.glsl"
