// Samples the grid of an island or a tile with a cubic B-spline, whose slope has no creases for erosion to catch
// on. Grid values lie at the middles of the frame's cells.

#include "lib/island_frame.glsl"

// Spare cells around the grid.
const int border = 2;

struct Args {
  IslandFrame frame;
  uint planeStart;
  // 1 if the grid covers only its inscribed disc, and 0 for the whole square.
  float roundness;
};
BIND_ARGS

// The first of four grid lines along one axis, counting the border, and their weights.
struct Span {
  Bits first;
  // Of the first, third and fourth line. The second takes what they leave.
  Real weights[3];
  Real squaredOffset;
};

KERNEL Span makeSpan(MapAxis axis) {
  Mask pastMiddle = axis.fraction >= 0.5f;
  precise Real t = axis.fraction + select(pastMiddle, -0.5f, 0.5f);
  precise Real rest = 1.0f - t;
  precise Span span;
  span.first = select(pastMiddle, axis.cell + 1u, axis.cell);
  span.weights[0] = rest * rest * rest * 0.166666667f;
  span.weights[1] = 0.666666667f - rest * rest * (1.0f - 0.5f * rest);
  span.weights[2] = t * t * t * 0.166666667f;
  span.squaredOffset = axis.squaredOffset;
  return span;
}

// The four values that a span weighs.
struct Stencil {
  Real values[4];
};

// Written as differences, so that a level stretch of grid gives exactly its own value.
KERNEL Real weigh(Span span, Stencil stencil) {
  precise Real base = stencil.values[1];
  precise Real sum = base + (span.weights[0] * (stencil.values[0] - base) +
                             span.weights[1] * (stencil.values[2] - base) +
                             span.weights[2] * (stencil.values[3] - base));
  return sum;
}

KERNEL Real gridRow(CONTEXT, Span columns, Bits row) {
  Bits start = row * (args.frame.cells + uint(2 * border)) + columns.first + args.planeStart;
  precise Stencil stencil;
  UNROLL for (int k = 0; k < 4; ++k) stencil.values[k] = gatherReal(at, start + uint(k));
  return weigh(columns, stencil);
}

KERNEL Mask insideGrid(CONTEXT, Real squaredEast, Real squaredNorth) {
  precise Real lesser = minOf(squaredEast, squaredNorth) * args.roundness;
  return insideDisc(args.frame, maxOf(squaredEast, squaredNorth), lesser);
}

KERNEL void run(CONTEXT) {
  precise Span columns = makeSpan(mapAxis(args.frame, args.frame.west, positionX(at)));
  precise Span rows = makeSpan(mapAxis(args.frame, args.frame.south, positionY(at)));
  Mask inside = insideGrid(WITH_CONTEXT, columns.squaredOffset, rows.squaredOffset);
  if (!anyLane(inside)) return;
  precise Stencil stencil;
  UNROLL for (int k = 0; k < 4; ++k) {
    stencil.values[k] = gridRow(WITH_CONTEXT, columns, rows.first + uint(k));
  }
  writeWhere(at, 0, inside, weigh(rows, stencil));
}
