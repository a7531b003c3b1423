// Shapes the ground around one island's rivers and lakes so that it holds their water.
//
// Inputs and outputs: height, water level, river (1 on the water, falling to 0 across the banks)
// and inland (1 away from the ocean).
//
// The water's level holds on for a strip beyond its edge, where the ground is kept above it. So the
// level steps back to the sea's only underground.

#include "lib/island_frame.glsl"

// The words of one stretch of centre line in the table.
const uint segmentX = 0u;
const uint segmentY = 1u;
const uint segmentRunX = 2u;
const uint segmentRunY = 3u;
const uint segmentInverseSquare = 4u;
const uint segmentSquaredLimit = 5u;
const uint segmentLevel = 6u;
const uint segmentFall = 7u;
const uint segmentHalfWidth = 8u;
const uint segmentWidening = 9u;
const uint segmentInverseReach = 10u;
const uint segmentReachChange = 11u;
const uint segmentWords = 12u;

// A bucket of segments is 2^this drainage cells across.
const int bucketShift = 2;

// The 16 bits for a corner between four cells: which of them are in a lake's pool, and then these.
const uint inlandBit = 16u;
const int lakeNumberShift = 5;

// The strip beyond the water's edge, as a share of the river's reach.
const float heldShare = 0.2f;

struct Args {
  IslandFrame frame;
  float cellMetres;
  uint cornerStart;
  uint bucketStart;
  // Depth as a share of half the width.
  float depthShare;
  float bankSlope;
};
BIND_ARGS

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
  precise Real east = x - tableReal(at, segment + segmentX);
  precise Real north = y - tableReal(at, segment + segmentY);
  precise float runX = tableReal(at, segment + segmentRunX);
  precise float runY = tableReal(at, segment + segmentRunY);
  precise Real along = (east * runX + north * runY) * tableReal(at, segment + segmentInverseSquare);
  along = saturate(along);
  east = east - along * runX;
  north = north - along * runY;
  precise Real squared = squaredNorm(east, north);
  Mask near = member && squared < tableReal(at, segment + segmentSquaredLimit);
  if (!anyLane(near)) return before;

  precise Real halfWidth =
      tableReal(at, segment + segmentHalfWidth) + along * tableReal(at, segment + segmentWidening);
  precise Real level =
      tableReal(at, segment + segmentLevel) + along * tableReal(at, segment + segmentFall);
  precise Real inverseReach = tableReal(at, segment + segmentInverseReach) +
                              along * tableReal(at, segment + segmentReachChange);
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
  Bits buckets = (y.cell >> bucketShift) * (args.frame.cells >> bucketShift) +
                 (x.cell >> bucketShift) + args.bucketStart;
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

// Standing water.
struct Pool {
  // Above 1/2 where the lake's level holds.
  Real cover;
  Real level;
  // 1 away from the ocean, and 0 elsewhere.
  Real inland;
};

KERNEL Pool nearbyPool(CONTEXT, MapAxis x, MapAxis y) {
  Mask pastEast = x.fraction >= 0.5f;
  Mask pastNorth = y.fraction >= 0.5f;
  Bits column = select(pastEast || x.cell == 0u, x.cell, x.cell - 1u);
  Bits row = select(pastNorth || y.cell == 0u, y.cell, y.cell - 1u);
  Bits corner = row * args.frame.cells + column;
  Bits pair = gatherBits(at, (corner >> 1) + args.cornerStart);
  Bits flags = select((corner & 1u) == 0u, pair & 0xFFFFu, pair >> 16);

  precise Pool pool;
  pool.inland = select((flags & inlandBit) == 0u, 0.0f, 1.0f);
  pool.cover = 0.0f;
  pool.level = tableReal(at, 0u);
  if (anyLane(!((flags & 15u) == 0u))) {
    precise Real east = x.fraction + select(pastEast, -0.5f, 0.5f);
    precise Real north = y.fraction + select(pastNorth, -0.5f, 0.5f);
    pool.cover = lerp(lerp(toReal(flags & 1u), toReal((flags >> 1) & 1u), east),
                      lerp(toReal((flags >> 2) & 1u), toReal((flags >> 3) & 1u), east), north);
    pool.level = gatherReal(at, flags >> lakeNumberShift);
  }
  return pool;
}

// The bake brings a river to a lake's level before they meet. This removes what the weighting still
// lets through from stretches farther off, so that the lake is exactly level.
KERNEL Real levelledByLake(CONTEXT, Real level, Pool pool) {
  precise Real lowered = level - args.cellMetres * 0.01f;
  precise Real levelled = maxOf(lowered, pool.level);
  return select(pool.cover < 0.5f, lerp(level, levelled, ramp(pool.cover, 0.0f, 2.0f)), levelled);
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

KERNEL void run(CONTEXT) {
  precise MapAxis x = mapAxis(args.frame, args.frame.west, positionX(at));
  precise MapAxis y = mapAxis(args.frame, args.frame.south, positionY(at));
  Mask inside = insideDisc(args.frame, x.squaredOffset, y.squaredOffset);
  if (!anyLane(inside)) return;

  precise Pool pool = nearbyPool(WITH_CONTEXT, x, y);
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

  // Between the cells that the bake saw, the rim of a lake may dip below its level.
  precise Real offMiddle = 2.0f * pool.cover - 1.0f;
  precise Real ridge = 1.0f - smoothRamp(absOf(offMiddle), 0.1f, 1.11111111f);
  precise Real shortfall = pool.level + args.cellMetres * 0.005f - height;
  precise Real raised = height + maxOf(shortfall, 0.0f) * ridge * rim;
  writeWhere(at, 0, inside, select(pool.cover > 0.0f, raised, height));
  writeWhere(at, 1, inside, water);
  writeWhere(at, 2, inside, maxOf(river, readInput(at, 2)));
  writeWhere(at, 3, inside, pool.inland);
}
