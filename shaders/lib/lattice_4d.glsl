// What the 4D bases share. Their table starts with K.jpg's 160 gradients, as four 16-bit numbers
// each.

const int axisCount = 4;
#include "lib/lattice_space.glsl"

const uint gradientCount = 160u;

KERNEL Vector gradientAt(CONTEXT, Level level, Cell point) {
  Bits pick = ((pointHash(WITH_CONTEXT, level, point) >> 16) * gradientCount) >> 16;
  // On a grid the lanes often share their point, and then need no gather.
  uint first = firstLane(pick < gradientCount, pick);
  bool isShared = !anyLane(!(pick == first));
  precise Vector gradient;
  UNROLL for (int pair = 0; pair < 2; ++pair) {
    Bits halves = tableBits(at, 2u * first + uint(pair));
    if (!isShared) halves = gatherBits(at, (pick << 1) + uint(pair));
    gradient.along[2 * pair] = signedUnit(halves & 0xFFFF0000u);
    gradient.along[2 * pair + 1] = signedUnit(halves << 16);
  }
  return gradient;
}
