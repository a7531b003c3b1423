// Shapes the ground around one island's rivers and lakes so that it holds their water, as
// the `original` drainage does. Its bits are frozen; river_beds.glsl is the kernel to improve.
//
// Inputs and outputs: height, water level, river (1 on the water, falling to 0 across the banks)
// and inland (1 away from the ocean).
//
// The water's level holds on for a strip beyond its edge, where the ground is kept above it. So the
// level steps back to the sea's only underground.

#include "lib/island_frame.glsl"
#include "lib/river_table.glsl"

// What the segments within reach add up to. Level and width are weighted by inverse distance, so
// that they are exact on a centre line and continuous between rivers.
struct Nearby {
  // Metres beyond the nearest water's edge, negative on the water.
  Real ashore;
  // The same as a share of the reach.
  Real share;
  Real weight;
  Real level;
  Real halfWidth;
};

KERNEL Nearby addSegment(CONTEXT, Nearby before, uint segment, Mask member, Real x, Real y) {
  precise Foot foot = footOn(WITH_CONTEXT, segment, x, y);
  precise Real squared = foot.squared;
  Mask near = member && squared < tableReal(at, segment + segmentSquaredLimit);
  if (!anyLane(near)) return before;

  precise Real halfWidth = valueAtFoot(WITH_CONTEXT, segment + segmentHalfWidth, foot);
  precise Real level = valueAtFoot(WITH_CONTEXT, segment + segmentLevel, foot);
  precise Real inverseReach = valueAtFoot(WITH_CONTEXT, segment + segmentInverseReach, foot);
  precise Real softened = squared + args.cellMetres * args.cellMetres * 1e-6f;
  precise Real inverseDistance = inverseRoot(softened);
  precise Real ashore = squared * inverseDistance - halfWidth;
  precise Real share = ashore * inverseReach;
  near = near && share < 0.999f;

  precise Real closeness = inverseDistance * args.cellMetres;
  precise Real root = closeness * closeness * closeness * (1.0f - saturate(share));
  precise Real squaredRoot = root * root;
  precise Real weight = select(near, squaredRoot, 0.0f);
  precise Nearby after;
  after.ashore = select(near, minOf(before.ashore, ashore), before.ashore);
  after.share = select(near, minOf(before.share, share), before.share);
  after.weight = before.weight + weight;
  // Above the sea, so that a river at sea level is exactly at sea level.
  after.level = before.level + weight * (level - tableReal(at, 0u));
  after.halfWidth = before.halfWidth + weight * halfWidth;
  return after;
}

KERNEL Nearby nearbyRivers(CONTEXT, Mask inside, MapAxis x, MapAxis y) {
  precise Nearby nearby;
  nearby.ashore = 1e9f;
  nearby.share = 1.0f;
  nearby.weight = 0.0f;
  nearby.level = 0.0f;
  nearby.halfWidth = 0.0f;
  Bits buckets = bucketAt(WITH_CONTEXT, x, y);
  Mask pending = inside;
  while (anyLane(pending)) {
    uint bucket = firstLane(pending, buckets);
    Mask member = pending && buckets == bucket;
    pending = pending && !member;
    uint end = tableBits(at, bucket + 1u);
    for (uint entry = tableBits(at, bucket); entry < end; ++entry) {
      nearby = addSegment(WITH_CONTEXT, nearby, tableBits(at, entry), member, x.metres, y.metres);
    }
  }
  return nearby;
}

// `standing` is the level of the sea or lake here.
KERNEL Real carved(CONTEXT, Real height, Nearby nearby, Real level, Real halfWidth, Real standing) {
  precise Real onWater = -minOf(nearby.ashore, 0.0f);
  precise Real inward = onWater * reciprocal(halfWidth);
  precise Real bed = level - args.depthShare * halfWidth * easeOut(inward);

  // Banks lie between a low lip and a slope that steepens, so that deep cuts become gorges.
  precise Real onLand = maxOf(nearby.ashore, 0.0f);
  precise Real lipRise = onLand * 0.1f;
  precise float lipHeight = args.cellMetres * 0.01f;
  precise Real lowest = bed + minOf(lipRise, lipHeight);
  precise Real highest = bed + onLand * args.bankSlope * (1.0f + saturate(nearby.share));
  precise Real cut = minOf(height, highest);
  // A river that has come down to a lake or the sea needs no banks built for it.
  precise Real shaped = lerp(cut, maxOf(cut, lowest), ramp(level, standing, 50.0f));
  return lerp(shaped, height, smoothRamp(nearby.share, heldShare, 1.25f));
}

KERNEL RiverAxis riverAxis(CONTEXT, UniformWide corner, Span UNUSED(owned), Wide position) {
  precise RiverAxis axis;
  axis.map = mapAxis(args.frame, corner, position);
  axis.isOwned = 1u;
  return axis;
}

KERNEL Mask isServed(CONTEXT, RiverAxis x, RiverAxis y) {
  return insideDisc(args.frame, x.map.squaredOffset, y.map.squaredOffset);
}

KERNEL void shapeGround(CONTEXT, Mask inside, MapAxis x, MapAxis y, Bits flags) {
  precise Pool pool = nearbyPool(WITH_CONTEXT, x, y, flags);
  precise Nearby nearby = nearbyRivers(WITH_CONTEXT, inside, x, y);
  precise Real height = readInput(at, 0);
  precise Real standing = select(pool.cover > 0.5f, pool.level, readInput(at, 1));
  precise Real water = standing;
  precise Real river = 0.0f;
  // How much of a lake's rim must hold its water: none where a river leads through at its level.
  precise Real rim = 1.0f;

  Mask reached = nearby.share < 1.0f;
  if (anyLane(reached)) {
    precise Real inverseWeight = reciprocal(select(reached, nearby.weight, 1.0f));
    precise Real aboveSea = nearby.level * inverseWeight;
    precise Real ownLevel = tableReal(at, 0u) + tamed(aboveSea);
    precise Real level = levelledByLake(WITH_CONTEXT, ownLevel, pool);
    precise Real halfWidth = nearby.halfWidth * inverseWeight + 1e-6f;
    precise Real shaped = carved(WITH_CONTEXT, height, nearby, level, halfWidth, standing);
    height = select(reached, shaped, height);
    water = select(nearby.share < heldShare, maxOf(level, standing), standing);

    // Inside standing water, a river is no longer one.
    precise Real fromBank = 1.0f - saturate(nearby.share);
    precise Real nearness = fromBank * fromBank;
    river = select(reached && readInput(at, 0) >= standing, nearness, 0.0f);
    rim = smoothRamp(nearby.share, 0.0f, 5.0f);
  }

  writeWhere(at, 0, inside, withRim(WITH_CONTEXT, height, pool, rim));
  writeWhere(at, 1, inside, water);
  writeWhere(at, 2, inside, maxOf(river, readInput(at, 2)));
  writeWhere(at, 3, inside, pool.inland);
}

#include "lib/river_sample.glsl"
