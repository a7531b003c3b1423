// K.jpg's Poisson gradient noise: the terms of simplex noise, on blue-noise points in place of a
// lattice. The points come from a seamless tile, but each copy of a point has its own gradient.
//
// For each quarter of each of the tile's cells, the table lists the points that reach it. An entry
// is a point's place from the cell's origin, as two 16-bit numbers that span [−2, 2). 0 pads a
// list.

#include "lib/lattice_2d.glsl"

const float pointSpacing = 0.7f;
const float squaredReach = 0.81f;
const uint listLength = 12u;

KERNEL Bits quarterOnAxis(CONTEXT, Level level, Place place, int axis) {
  Repeat tile = args.octaves[level.octave].tile;
  tile.origin = args.octaves[level.octave].axes[axis].offset.high;
  Bits cell = repeated(place.cell.index[axis], tile) - tile.origin;
  return (cell << 1) + select(place.fraction.along[axis] < 0.5f, 0u, 1u);
}

KERNEL Signal basis(CONTEXT, Level level, Place place) {
  Bits row = quarterOnAxis(WITH_CONTEXT, level, place, 1);
  Bits quarter = row * (2u * args.octaves[level.octave].tile.count) +
                 quarterOnAxis(WITH_CONTEXT, level, place, 0);
  Bits first = quarter * listLength + args.octaves[level.octave].tileStart;

  precise Signal sum = silence();
  for (uint k = 0u; k < listLength; ++k) {
    Bits entry = gatherBits(at, first + k);
    if (!anyLane(!(entry == 0u))) break;
    Cell home;
    home.index[0] = place.cell.index[0] + (entry >> 30) - 2u;
    home.index[1] = place.cell.index[1] + ((entry >> 14) & 3u) - 2u;
    Bits hash = fullHash(pointKey(WITH_CONTEXT, level, home), (entry & 0x3FFF3FFFu) * keyStep(2));
    precise Vector point = planar(signedUnit(entry & 0xFFFF0000u), signedUnit(entry << 16));
    precise Vector offset = minus(place.fraction, scaled(point, 2.0f));
    sum = withPoint(sum, diagonalGradient(WITH_CONTEXT, hash), offset,
                    roomWithin(squaredReach, offset));
  }
  return sum;
}

#include "lib/lattice_fractal.glsl"
