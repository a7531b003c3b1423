// An image's value (output 0), and how far it counts there (output 1). The interpolation is the
// Catmull-Rom bicubic (Keys, 1981). layers/image.h describes the table.

struct Axis {
  // The first and last position that the image covers.
  UniformWide low;
  UniformWide high;
  // The centre of the first pixel.
  UniformWide origin;
};

// From the world to the frame of a rotated or mirrored image, whose origin is its centre.
struct Turn {
  uint isOn;
  UniformWide centerX;
  UniformWide centerY;
  // A matrix, row by row, in signed units of 2^-32.
  UniformWide xFromX;
  UniformWide xFromY;
  UniformWide yFromX;
  UniformWide yFromY;
};

struct Args {
  Turn turn;
  Axis x;
  Axis y;
  UniformWide rate;
  // Positions are rounded, so within this fraction of a pixel they count as its centre.
  uint snap;
  uint stride;
  uint voidBitsStart;
  // What the interpolated value is kept within, before the scale and the offset.
  float lowest;
  float highest;
  float scale;
  float offset;
  // 0 for a hard edge.
  float inverseFeather;
};
BIND_ARGS

KERNEL Mask covers(Axis axis, Wide position) {
  Bits signs = subtractWide(position, widen(axis.low)).high |
               subtractWide(widen(axis.high), position).high;
  return signs < 0x80000000u;
}

KERNEL Real metresInside(Axis axis, Wide position) {
  return minOf(absOf(metresFrom(axis.low, position)), absOf(metresFrom(axis.high, position)));
}

KERNEL Wide pixelAt(Wide offset, UniformWide rate, uint snap) {
  Wide raised = addWide(toLattice(offset, rate), makeWide(0u, snap));
  return makeWide(raised.high, select(raised.low < 2u * snap, 0u, raised.low - snap));
}

// Exactly `start` where `t` is 0.
KERNEL Real cubic(Real before, Real start, Real end, Real after, Real t) {
  precise Real rise = end - start;
  precise Real startSlope = 0.5f * (end - before);
  precise Real endSlope = 0.5f * (after - start);
  precise Real third = startSlope + endSlope - 2.0f * rise;
  precise Real second = rise - startSlope - third;
  precise Real result = start + t * (startSlope + t * (second + t * third));
  return result;
}

KERNEL Real alongRow(CONTEXT, Bits first, Real t) {
  return cubic(gatherReal(at, first), gatherReal(at, first + 1u), gatherReal(at, first + 2u),
               gatherReal(at, first + 3u), t);
}

KERNEL void run(CONTEXT) {
  Wide x = positionX(at);
  Wide y = positionY(at);
  if (args.turn.isOn != 0u) {
    Wide eastward = subtractWide(x, widen(args.turn.centerX));
    Wide northward = subtractWide(y, widen(args.turn.centerY));
    x = addWide(toSignedLattice(eastward, args.turn.xFromX),
                toSignedLattice(northward, args.turn.xFromY));
    y = addWide(toSignedLattice(eastward, args.turn.yFromX),
                toSignedLattice(northward, args.turn.yFromY));
  }
  Mask inside = covers(args.x, x) && covers(args.y, y);
  Wide column = pixelAt(subtractWide(x, widen(args.x.origin)), args.rate, args.snap);
  Wide row = pixelAt(subtractWide(widen(args.y.origin), y), args.rate, args.snap);

  // With the table's border, this is the north-west corner of the 4 by 4 pixels.
  Bits first = select(inside, row.high * args.stride + column.high, 0u);
  precise Real east = fractionOf(column.low);
  precise Real value = cubic(alongRow(WITH_CONTEXT, first, east),
                             alongRow(WITH_CONTEXT, first + args.stride, east),
                             alongRow(WITH_CONTEXT, first + 2u * args.stride, east),
                             alongRow(WITH_CONTEXT, first + 3u * args.stride, east),
                             fractionOf(row.low));
  value = clampTo(value, args.lowest, args.highest) * args.scale + args.offset;

  Bits nearest = first + ((row.low >> 31) + 1u) * args.stride + (column.low >> 31) + 1u;
  Bits voidWord = gatherBits(at, (nearest >> 5) + args.voidBitsStart);
  // Lanes cannot shift by different counts, but a float's exponent makes any power of two.
  Bits halfWord = select((nearest & 16u) == 0u, voidWord, voidWord >> 16);
  Bits bit = toBits(asReal(((nearest & 15u) + 127u) << 23));
  Mask counts = inside && (halfWord & bit) == 0u;

  precise Real share = 1.0f;
  if (args.inverseFeather > 0.0f) {
    share = smoothRamp(minOf(metresInside(args.x, x), metresInside(args.y, y)), 0.0f,
                       args.inverseFeather);
  }
  writeWhere(at, 0, counts, tamed(value));
  writeWhere(at, 1, counts, tamed(share));
}
