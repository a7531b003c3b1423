// What something drawn asks of the ground at a sample. The CPU has worked that out, either for each
// sample of the block or at the nodes of one tile.

// Along the side of a tile, which has one more node before its first cell and two after its last.
const uint tileCells = 64u;
const uint tileNodes = 67u;

struct Args {
  uint mode;
  uint outputCount;
  // The height of whatever has one level all over.
  float level;
  float seaLevel;
  // How far the banks of a lake or river stand above its water.
  float lip;

  // For samples: how many of the members of Marks the table has a plane for. It is 0 for a tile,
  // which has planes for the first two.
  uint planeCount;
  uint planeSize;
  uint width;

  UniformWide west;
  UniformWide south;
  UniformWide cellRate;
  float tileMetres;
};
BIND_ARGS

struct Marks {
  // Metres, whose meaning depends on the mode.
  Real value;
  // How much it counts, where 1 or more is fully.
  Real share;
  Real level;
  // 1 on a road or a river.
  Real cover;
  Real clearing;
};

struct NodeSpan {
  Bits first;
  // Of the first, third and fourth node. The second takes what they leave.
  Real weights[3];
  // 1 or 0. GCC cannot construct a struct that holds a NEON mask.
  Bits inside;
};

// A cubic B-spline.
KERNEL NodeSpan nodeSpan(CONTEXT, UniformWide corner, Wide position) {
  Wide lattice = toLattice(subtractWide(position, widen(corner)), args.cellRate);
  precise Real t = fractionOf(lattice.low);
  precise Real rest = 1.0f - t;
  precise NodeSpan span;
  // Cell numbers wrap, far away.
  precise Real tiles = absOf(metresFrom(corner, position)) * 0.5f;
  Mask inside = lattice.high < tileCells && tiles < args.tileMetres;
  span.inside = select(inside, Bits(1u), Bits(0u));
  span.first = select(inside, lattice.high, 0u);
  span.weights[0] = rest * rest * rest * 0.166666667f;
  span.weights[1] = 0.666666667f - rest * rest * (1.0f - 0.5f * rest);
  span.weights[2] = t * t * t * 0.166666667f;
  return span;
}

// As differences, so that equal nodes give exactly their own value.
KERNEL Real weighNodes(NodeSpan span, Real first, Real second, Real third, Real fourth) {
  precise Real sum = second + (span.weights[0] * (first - second) +
                               span.weights[1] * (third - second) +
                               span.weights[2] * (fourth - second));
  return tamed(sum);
}

KERNEL Real tileRow(CONTEXT, NodeSpan columns, Bits start) {
  return weighNodes(columns, gatherReal(at, start), gatherReal(at, start + 1u),
                    gatherReal(at, start + 2u), gatherReal(at, start + 3u));
}

KERNEL Real tilePlane(CONTEXT, NodeSpan columns, NodeSpan rows, uint plane) {
  Bits start = (rows.first + plane * tileNodes) * tileNodes + columns.first;
  return weighNodes(rows, tileRow(WITH_CONTEXT, columns, start),
                    tileRow(WITH_CONTEXT, columns, start + tileNodes),
                    tileRow(WITH_CONTEXT, columns, start + 2u * tileNodes),
                    tileRow(WITH_CONTEXT, columns, start + 3u * tileNodes));
}

KERNEL Real samplePlane(CONTEXT, uint plane) {
  return gatherReal(at, rowIndex(at) * args.width + columnIndex(at) + plane * args.planeSize);
}

KERNEL Marks tileMarks(CONTEXT, Mask inside, Real value, Real share) {
  precise Marks marks;
  marks.value = select(inside, value, 0.0f);
  marks.share = select(inside, maxOf(share, 0.0f), 0.0f);
  marks.level = args.level;
  marks.cover = 0.0f;
  marks.clearing = ramp(marks.share, 0.875f, 8.0f);
  return marks;
}

// Where both the value and the share are 0, nothing may be written.
KERNEL Marks readMarks(CONTEXT) {
  precise Marks marks;
  marks.value = 0.0f;
  marks.share = 0.0f;
  marks.level = args.level;
  marks.cover = 0.0f;
  marks.clearing = 0.0f;
  if (args.planeCount == 0u) {
    precise NodeSpan columns = nodeSpan(WITH_CONTEXT, args.west, positionX(at));
    precise NodeSpan rows = nodeSpan(WITH_CONTEXT, args.south, positionY(at));
    Mask inside = (columns.inside & rows.inside) == 1u;
    if (!anyLane(inside)) return marks;
    return tileMarks(WITH_CONTEXT, inside, tilePlane(WITH_CONTEXT, columns, rows, 0u),
                     tilePlane(WITH_CONTEXT, columns, rows, 1u));
  }
  marks.value = samplePlane(WITH_CONTEXT, 0u);
  marks.share = samplePlane(WITH_CONTEXT, 1u);
  if (args.planeCount > 2u) {
    marks.level = samplePlane(WITH_CONTEXT, 2u);
    marks.cover = samplePlane(WITH_CONTEXT, 3u);
    marks.clearing = samplePlane(WITH_CONTEXT, 4u);
  }
  return marks;
}

// Exactly `to` at a share of 1.
KERNEL Real fadeTo(Real from, Real to, Real share) {
  return select(share < 1.0f, lerp(from, to, share), to);
}
