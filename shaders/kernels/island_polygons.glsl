// The height (output 0) and lake flag (output 1) of the cell that holds a sample: that is the cell
// below the first edge to the north. Smoothed corners make cells that are neither Voronoi cells nor
// always convex, so a search for the nearest site would not do.

#include "lib/island_frame.glsl"

// The words of one edge in the table.
const uint edgeWest = 0u;
const uint edgeEast = 1u;
const uint edgeWestY = 2u;
const uint edgeSlope = 3u;
const uint edgeHeight = 4u;
const uint edgeLake = 5u;

struct Args {
  IslandFrame frame;
  uint bucketStart;
};
BIND_ARGS

KERNEL void run(CONTEXT) {
  precise MapAxis x = mapAxis(args.frame, args.frame.west, positionX(at));
  precise MapAxis y = mapAxis(args.frame, args.frame.south, positionY(at));
  Mask pending = insideDisc(args.frame, x.squaredOffset, y.squaredOffset);
  Bits buckets = y.cell * args.frame.cells + x.cell + args.bucketStart;

  precise Real nearest = 1e30f;
  precise Real height = 0.0f;
  precise Real lake = 0.0f;
  while (anyLane(pending)) {
    uint bucket = firstLane(pending, buckets);
    Mask member = pending && buckets == bucket;
    pending = pending && !member;
    uint end = tableBits(at, bucket + 1u);
    for (uint entry = tableBits(at, bucket); entry < end; ++entry) {
      uint edge = tableBits(at, entry);
      precise float west = tableReal(at, edge + edgeWest);
      precise Real edgeY =
          tableReal(at, edge + edgeWestY) + (x.metres - west) * tableReal(at, edge + edgeSlope);
      Mask hit = member && x.metres >= west && x.metres < tableReal(at, edge + edgeEast) &&
                 edgeY >= y.metres && edgeY < nearest;
      nearest = select(hit, edgeY, nearest);
      height = select(hit, tableReal(at, edge + edgeHeight), height);
      lake = select(hit, tableReal(at, edge + edgeLake), lake);
    }
  }
  writeWhere(at, 0, nearest < 1e30f, height);
  writeWhere(at, 1, nearest < 1e30f, lake);
}
