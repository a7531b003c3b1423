// K.jpg's kernel from the neighbour figure. In place of a disc it fills the hexagon whose corners
// are a point's six neighbours: [Π(1 − t²)]², where t runs from −1 to 1 between each pair of
// opposite sides.

#include "lib/lattice_2d.glsl"

// 1 − t², where t is the offset's dot product with (x, y).
KERNEL Signal betweenSides(Vector offset, float x, float y) {
  precise Vector across = planar(x, y);
  precise Real share = dotOf(offset, across);
  precise Real value = 1.0f - share * share;
  precise Real fall = share * -2.0f;
  return makeSignal(value, scaled(across, fall));
}

KERNEL Signal basis(CONTEXT, Level level, Place place) {
  precise Signal sum = silence();
  UNROLL for (int k = 0; k < 3; ++k) {
    precise Vector corner = triangleCorner(place.fraction, k);
    precise Vector offset = unskewed(minus(place.fraction, corner));
    precise Signal inside = multiplied(betweenSides(offset, 1.36602540f, 0.366025404f),
                                       betweenSides(offset, 0.366025404f, 1.36602540f));
    inside = multiplied(inside, betweenSides(offset, 1.0f, -1.0f));
    Bits hash = pointHash(WITH_CONTEXT, level, stepped(place.cell, corner));
    precise Signal plane = incline(diagonalGradient(WITH_CONTEXT, hash), offset);
    sum = added(sum, multiplied(multiplied(inside, inside), plane));
  }
  return sum;
}

#include "lib/lattice_fractal.glsl"
