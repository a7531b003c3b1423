// K.jpg's OpenSimplex2S in 4D, on the lattice A4* with R² = 4/5. A cell is cut into 4×4×4×4 parts,
// and after the gradients the table lists the points that can reach each part. A point is a byte:
// its steps from the cell's origin, plus one, in two bits each. 0, which never reaches, pads a
// list.

#include "lib/lattice_4d.glsl"

const float squaredReach = 0.8f;
const uint wordsPerList = 5u;

KERNEL Signal basis(CONTEXT, Level level, Place place) {
  Bits part = 0u;
  UNROLL for (int i = 0; i < axisCount; ++i) {
    precise Real quarters = place.fraction.along[i] * 4.0f;
    part = part | (toBits(floorOf(quarters)) << (2 * i));
  }

  precise Signal sum = silence();
  Bits points = 0u;
  for (uint k = 0u; k < 4u * wordsPerList; ++k) {
    points = points >> 8;
    if ((k & 3u) == 0u)
      points = gatherBits(at, part * wordsPerList + (2u * gradientCount + (k >> 2)));
    if (!anyLane(!(points == 0u))) break;
    precise Vector steps;
    UNROLL for (int i = 0; i < axisCount; ++i) steps.along[i] =
        toReal((points >> (2 * i)) & 3u) - 1.0f;
    precise Vector offset = skewed(minus(place.fraction, steps), -0.138196601f);
    precise Real room = roomWithin(squaredReach, offset);
    if (!anyLane(room > 0.0f)) continue;
    sum = withPoint(sum, gradientAt(WITH_CONTEXT, level, stepped(place.cell, steps)), offset, room);
  }
  return sum;
}

#include "lib/lattice_fractal.glsl"
