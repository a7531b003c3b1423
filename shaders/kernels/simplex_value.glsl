// K.jpg's value noise on the triangular lattice. Each point has a plane, and a sample is the
// weighted mean of the planes around it. Either a plane's height is random and its gradient fits
// the six neighbours' heights, or its gradient is random and its height is what the neighbours'
// gradients predict.

#include "lib/lattice_2d.glsl"

const uint gradientsFirst = 1u;

// Three of the six steps to a neighbour.
KERNEL Vector latticeEdge(int k) {
  return planar(k == 1 ? 0.0f : 1.0f, k == 0 ? 0.0f : 1.0f);
}

KERNEL Bits hashBeside(CONTEXT, Level level, Cell point, Vector edge, float side) {
  return fullHash(pointKey(WITH_CONTEXT, level, stepped(point, scaled(edge, side))), 0u);
}

// The plane's height at the point, and its gradient.
KERNEL Signal planeOf(CONTEXT, Level level, Cell point) {
  Bits own = fullHash(pointKey(WITH_CONTEXT, level, point), 0u);
  precise Signal plane = silence();
  UNROLL for (int k = 0; k < 3; ++k) {
    Bits ahead = hashBeside(WITH_CONTEXT, level, point, latticeEdge(k), 1.0f);
    Bits behind = hashBeside(WITH_CONTEXT, level, point, latticeEdge(k), -1.0f);
    precise Vector edge = unskewed(latticeEdge(k));
    if (args.variant == gradientsFirst) {
      precise Vector inward =
          minus(diagonalGradient(WITH_CONTEXT, behind), diagonalGradient(WITH_CONTEXT, ahead));
      plane.value = plane.value + dotOf(inward, edge) * 0.166666667f;
    } else {
      // Least squares: the edges' outer products add up to twice the identity.
      precise Real rise = (signedUnit(ahead) - signedUnit(behind)) * 0.5f;
      plane.slope = plus(plane.slope, scaled(edge, rise));
    }
  }
  if (args.variant == gradientsFirst)
    return makeSignal(plane.value, diagonalGradient(WITH_CONTEXT, own));
  return makeSignal(signedUnit(own), plane.slope);
}

KERNEL Signal basis(CONTEXT, Level level, Place place) {
  precise Signal sum = silence();
  precise Signal total = silence();
  for (int k = 0; k < 4; ++k) {
    precise Vector corner = wideCorner(place.fraction, k);
    precise Vector offset = unskewed(minus(place.fraction, corner));
    precise Signal plane = planeOf(WITH_CONTEXT, level, stepped(place.cell, corner));
    plane.value = plane.value + dotOf(plane.slope, offset);
    precise Signal weight = dome(offset, roomWithin(0.666666667f, offset));
    sum = added(sum, multiplied(weight, plane));
    total = added(total, weight);
  }
  return divided(sum, total);
}

#include "lib/lattice_fractal.glsl"
