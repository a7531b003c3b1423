// OpenSimplex2S, the smoother variant: four lattice points, with R² = 2/3.

#include "lib/lattice_hash.glsl"
#include "lib/octaves.glsl"
#include "lib/simplex_stages.glsl"

const float squaredRadius = 0.666666667f;

KERNEL Real simplexSum(Keyed point) {
  precise Real u = fractionOf(point.fractionU);
  precise Real v = fractionOf(point.fractionV);
  precise Real diagonal = u + v;

  // Half a turn about the cell's centre maps its upper half onto its lower half. So start from the
  // nearer of corners (0, 0) and (1, 1), and walk the other way if it is the second.
  Mask upper = diagonal > 1.0f;
  Bits keyU = select(upper, point.keyU + keyStepU, point.keyU);
  Bits keyV = select(upper, point.keyV + keyStepV, point.keyV);
  Bits stepU = select(upper, 0u - keyStepU, keyStepU);
  Bits stepV = select(upper, 0u - keyStepV, keyStepV);
  precise Real turnedU = 1.0f - u;
  precise Real turnedV = 1.0f - v;
  u = select(upper, turnedU, u);
  v = select(upper, turnedV, v);

  precise Real skew = (u + v) * unskew;
  precise Real east = u - skew;
  precise Real north = v - skew;
  precise Real sum = contribution(keyU, keyV, east, north, squaredRadius);

  precise Real pointEast = east - 0.577350269f;
  precise Real pointNorth = north - 0.577350269f;
  sum = sum + contribution(keyU + stepU, keyV + stepV, pointEast, pointNorth, squaredRadius);

  // (1, 0), or else (−1, 0).
  precise Real twiceU = u + u;
  Mask backU = twiceU < v;
  pointEast = east + select(backU, 0.788675135f, -0.788675135f);
  pointNorth = north + select(backU, -0.211324865f, unskew);
  sum = sum + contribution(select(backU, keyU - stepU, keyU + stepU), keyV, pointEast, pointNorth,
                           squaredRadius);

  // (0, 1), or else (0, −1).
  precise Real twiceV = v + v;
  Mask backV = twiceV < u;
  pointEast = east + select(backV, -0.211324865f, unskew);
  pointNorth = north + select(backV, 0.788675135f, -0.788675135f);
  sum = sum + contribution(keyU, select(backV, keyV - stepV, keyV + stepV), pointEast, pointNorth,
                           squaredRadius);

  // The turn negated every offset, and so every term.
  precise Real negated = -sum;
  return select(upper, negated, sum);
}

#include "lib/simplex_basis.glsl"
#include "lib/fractal.glsl"
