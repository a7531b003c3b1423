// Shapes the ground around the rivers and lakes of one square so that it holds their water.
//
// Inputs and outputs: height, water level, river (1 on the water, falling to 0 across the banks)
// and inland (1 away from the ocean). With bars, a fifth input is noise that says where they lie.
//
// The height is continuous, because nothing that shapes it jumps when a segment comes within reach
// or a lake's pool begins. A river's level holds on for a strip beyond its edge, and has come down
// to the ground or to standing water by the end of that. So the level steps only underground.

#include "lib/island_frame.glsl"
#include "lib/river_table.glsl"

// Further up a deep cut, the bars' noise would crumple the slope.
const float unevenBankMetres = 5.0f;

// What the segments within reach add up to.
struct Streams {
  // Of the deepest bed, in metres under the water. It is 0 on land.
  Real depth;
  // The furthest into any channel: as a share of half its width, and in metres.
  Real inward;
  Real offshore;
  // The distance beyond the nearest water's edge, as a share of that river's reach.
  Real share;
  // The rest are weighted by inverse distance, so that they are exact on a centre line.
  Real weight;
  Real aboveSea;
  Real reach;
};

// Of half the width. A bar takes some of the channel, but never its middle.
KERNEL Real barShare(CONTEXT) {
  precise Real share = 0.0f;
  if (args.bars > 0.0f) share = args.bars * smoothRamp(readInput(at, 4), -0.15f, 1.8f);
  return share;
}

KERNEL Streams withSegment(CONTEXT, Streams sum, uint segment, Mask member, Foot foot) {
  precise Real halfWidth = valueAtFoot(WITH_CONTEXT, segment + segmentHalfWidth, foot);
  precise Real reach = valueAtFoot(WITH_CONTEXT, segment + segmentReach, foot);
  // Distances count in units of the river's own size. In metres, a brook would take over from a
  // distant river as abruptly as a step.
  precise Real size = halfWidth + reach;
  precise Real softened = foot.squared + size * size * 1e-6f;
  precise Real inverseDistance = inverseRoot(softened);
  precise Real ashore = foot.squared * inverseDistance - halfWidth;
  precise Real share = ashore * valueAtFoot(WITH_CONTEXT, segment + segmentInverseReach, foot);
  Mask near = member && share < 0.9999f;

  precise Real closeness = inverseDistance * size;
  precise Real root = closeness * closeness * closeness * (0.9999f - saturate(share));
  precise Real squaredRoot = root * root;
  precise Real weight = select(near, squaredRoot, 0.0f);
  // If a segment's level stopped falling at its ends, the weighting would ripple a steep stream.
  precise Real onward = select(foot.beyond < 0.0f, tableReal(at, segment + segmentChangeBefore),
                               tableReal(at, segment + segmentChangeAfter));
  precise Real level = valueAtFoot(WITH_CONTEXT, segment + segmentLevel, foot) +
                       onward * clampTo(foot.beyond, -1.0f, 1.0f);
  // Above the sea, so that a river at sea level is exactly at sea level.
  precise Real aboveSea = level - tableReal(at, 0u);
  precise Streams more;
  more.depth = sum.depth;
  more.inward = sum.inward;
  more.offshore = sum.offshore;
  if (anyLane(near && ashore < 0.0f)) {
    precise Real inward = -ashore * reciprocal(halfWidth);
    precise Real bar = barShare(WITH_CONTEXT);
    precise Real channel = 1.0f - bar;
    precise Real open = (inward - bar) * reciprocal(channel);
    precise Real depth = args.depthShare * halfWidth * easeOut(select(bar > 0.0f, open, inward));
    more.depth = select(near && ashore < 0.0f, maxOf(sum.depth, depth), sum.depth);
    more.inward = select(near, maxOf(sum.inward, inward), sum.inward);
    more.offshore = select(near, maxOf(sum.offshore, -ashore), sum.offshore);
  }
  more.share = select(near, minOf(sum.share, share), sum.share);
  more.weight = sum.weight + weight;
  more.aboveSea = sum.aboveSea + weight * tamed(aboveSea);
  more.reach = sum.reach + weight * reach;
  return more;
}

KERNEL Streams streamsAround(CONTEXT, Mask owned, MapAxis x, MapAxis y) {
  precise Streams sum;
  sum.depth = 0.0f;
  sum.inward = 0.0f;
  sum.offshore = 0.0f;
  sum.share = 1.0f;
  sum.weight = 0.0f;
  sum.aboveSea = 0.0f;
  sum.reach = 0.0f;
  Bits buckets = bucketAt(WITH_CONTEXT, x, y);
  Mask left = owned;
  while (anyLane(left)) {
    uint bucket = firstLane(left, buckets);
    Mask member = left && buckets == bucket;
    left = left && !member;
    uint end = tableBits(at, bucket + 1u);
    for (uint entry = tableBits(at, bucket); entry < end; ++entry) {
      uint segment = tableBits(at, entry);
      precise Foot foot = footOn(WITH_CONTEXT, segment, x.metres, y.metres);
      Mask near = member && foot.squared < tableReal(at, segment + segmentSquaredLimit);
      if (anyLane(near)) sum = withSegment(WITH_CONTEXT, sum, segment, near, foot);
    }
  }
  return sum;
}

// How far ground may be built up to hold a river. Dry ground always gets enough. A river that has
// all but come down to standing water gets no banks in it.
KERNEL Real mostFill(Real height, Real level, Real standing) {
  precise Real depth = standing - height;
  precise Real fill = 2.0f * (level - standing) - 4.0f * maxOf(depth, 0.0f);
  return maxOf(fill, 0.0f);
}

// The reach in `mean` has been divided by the weight.
KERNEL Real withChannel(CONTEXT, Real height, Streams mean, Real level, Pool pool) {
  precise Real onBar = 1.0f - mean.inward * reciprocal(maxOf(barShare(WITH_CONTEXT), 1e-6f));
  precise Real bed = level - mean.depth + 0.15f * mean.offshore * maxOf(onBar, 0.0f);

  // Banks lie between a low lip and a slope that steepens, so that deep cuts become gorges.
  precise Real share = saturate(mean.share);
  precise Real onLand = share * mean.reach;
  // Banks are low behind a bar, and undercut elsewhere.
  precise Real climbed = onLand;
  if (args.bars > 0.0f) {
    precise Real swing = -2.6f * args.bars * readInput(at, 4);
    climbed = climbed + minOf(onLand, unevenBankMetres) * clampTo(swing, -0.7f, 1.5f);
  }
  precise Real highest = bed + climbed * args.bankSlope * (1.0f + share);
  precise Real cut = minOf(height, highest);
  precise Real lipRun = minOf(share, 0.05f) * mean.reach;
  precise Real lacking = bed + lipRun * 0.1f - cut;
  lacking = maxOf(lacking, 0.0f);

  precise Real bySea = minOf(lacking, mostFill(height, level, tableReal(at, 0u)));
  precise Real byLake = minOf(lacking, mostFill(height, level, pool.level));
  precise Real shaped = cut + lerp(bySea, byLake, ramp(pool.cover, 0.5f, 2.0f));
  return lerp(shaped, height, smoothRamp(share, heldShare, 1.25f));
}

KERNEL Mask isWithin(Span span, Wide position) {
  return subtractWide(position, widen(span.first)).high < 0x80000000u &&
         !(subtractWide(position, widen(span.end)).high < 0x80000000u);
}

// Rounding may put the last position of the square one cell past it.
KERNEL MapAxis squareAxis(CONTEXT, UniformWide corner, Wide position) {
  precise MapAxis axis = mapAxis(args.frame, corner, position);
  precise Real secondCell = args.cellMetres * 1.5f;
  Mask past = axis.cell == 0u && axis.metres > secondCell;
  axis.cell = select(past, args.frame.cells - 1u, axis.cell);
  axis.fraction = select(past, 1.0f, axis.fraction);
  return axis;
}

KERNEL void run(CONTEXT) {
  Mask owned = isWithin(args.ownedX, positionX(at)) && isWithin(args.ownedY, positionY(at));
  if (!anyLane(owned)) return;
  precise MapAxis x = squareAxis(WITH_CONTEXT, args.frame.west, positionX(at));
  precise MapAxis y = squareAxis(WITH_CONTEXT, args.frame.south, positionY(at));
  precise Pool pool = nearbyPool(WITH_CONTEXT, x, y);
  precise Streams streams = streamsAround(WITH_CONTEXT, owned, x, y);

  precise Real ground = readInput(at, 0);
  precise Real height = ground;
  precise Real standing = select(pool.cover > 0.5f, pool.level, readInput(at, 1));
  precise Real level = standing;
  Mask reached = streams.share < 1.0f;
  if (anyLane(reached)) {
    precise Real inverseWeight = reciprocal(select(reached, streams.weight, 1.0f));
    precise Real aboveSea = streams.aboveSea * inverseWeight;
    precise Real ownLevel = tableReal(at, 0u) + tamed(aboveSea);
    level = levelledByLake(WITH_CONTEXT, ownLevel, pool);
    streams.reach = streams.reach * inverseWeight;
    height = select(reached, withChannel(WITH_CONTEXT, ground, streams, level, pool), ground);

    // Inside standing water, a river is no longer one. It fades, since later layers shape by it,
    // and passes a half just at the shore.
    precise Real fromBank = 1.0f - saturate(streams.share);
    precise Real inSea = readInput(at, 1) - ground;
    precise Real inLake = (pool.level - ground) * ramp(pool.cover, 0.5f, 8.0f);
    precise Real nearness = fromBank * fromBank * ramp(maxOf(inSea, inLake), 0.2f, -2.5f);
    writeWhere(at, 2, reached, maxOf(nearness, readInput(at, 2)));
  }
  // A river leads through a lake's rim at the lake's level.
  height = withRim(WITH_CONTEXT, height, pool, smoothRamp(streams.share, 0.0f, 5.0f));

  precise Real surface = maxOf(level, standing);
  precise Real supported = clampTo(height, standing, surface);
  precise Real held = lerp(surface, supported, ramp(streams.share, 0.0f, 5.0f));
  writeWhere(at, 0, owned, height);
  writeWhere(at, 1, owned, select(streams.share < heldShare, held, standing));
  writeWhere(at, 3, owned && pool.outside < 0.5f, pool.inland);
}
