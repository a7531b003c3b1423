// Reading the table that layers/rivers/river_table.cpp makes of a river network. It needs
// lib/island_frame.glsl.

// The words of one stretch of centre line. Each value from the level to the reach is followed by
// its change along the stretch.
const uint segmentX = 0u;
const uint segmentY = 1u;
const uint segmentRunX = 2u;
const uint segmentRunY = 3u;
const uint segmentInverseSquare = 4u;
const uint segmentSquaredLimit = 5u;
const uint segmentLevel = 6u;
const uint segmentHalfWidth = 8u;
const uint segmentInverseReach = 10u;
const uint segmentReach = 12u;
// How the level goes on changing over one more length of the stretch, upstream and downstream.
const uint segmentChangeBefore = 14u;
const uint segmentChangeAfter = 15u;
const uint segmentWords = 16u;

// A bucket of segments is 2^this drainage cells across.
const int bucketShift = 2;

// The 16 bits for a corner between four cells: which of them are in a lake's pool, and then these.
const uint inlandBit = 16u;
const int lakeNumberShift = 5;
// A lake's number without any of its pool is free to mean something else.
const uint outsideCorner = 32u;

// The strip beyond the water's edge, as a share of the river's reach.
const float heldShare = 0.2f;

// The positions from `first` up to, but not including, `end`.
struct Span {
  UniformWide first;
  UniformWide end;
};

struct Args {
  IslandFrame frame;
  Span ownedX;
  Span ownedY;
  float cellMetres;
  uint cornerStart;
  uint bucketStart;
  // Depth as a share of half the width.
  float depthShare;
  float bankSlope;
  // How much of half the width a bar may take.
  float bars;
};
BIND_ARGS

// One axis of a sample's place, and whether the table serves that column or row: 1 or 0.
struct RiverAxis {
  MapAxis map;
  Bits isOwned;
};

// Where the table says at which word the list of segments near a sample starts. The next word says
// where it ends.
KERNEL Bits bucketAt(CONTEXT, MapAxis x, MapAxis y) {
  uint across = ((args.frame.cells - 1u) >> bucketShift) + 1u;
  return (y.cell >> bucketShift) * across + (x.cell >> bucketShift) + args.bucketStart;
}

// The point of a segment that is nearest a sample.
struct Foot {
  // From 0 upstream to 1 downstream.
  Real along;
  // How far the sample lies past either end, in the same measure.
  Real beyond;
  // The square of its distance.
  Real squared;
};

KERNEL Foot footOn(CONTEXT, uint segment, Real x, Real y) {
  precise Real east = x - tableReal(at, segment + segmentX);
  precise Real north = y - tableReal(at, segment + segmentY);
  precise float runX = tableReal(at, segment + segmentRunX);
  precise float runY = tableReal(at, segment + segmentRunY);
  precise Real along = (east * runX + north * runY) * tableReal(at, segment + segmentInverseSquare);
  precise Foot foot;
  foot.along = saturate(along);
  foot.beyond = along - foot.along;
  east = east - foot.along * runX;
  north = north - foot.along * runY;
  foot.squared = squaredNorm(east, north);
  return foot;
}

KERNEL Real valueAtFoot(CONTEXT, uint word, Foot foot) {
  precise Real value = tableReal(at, word) + foot.along * tableReal(at, word + 1u);
  return value;
}

// Standing water.
struct Pool {
  // Above 1/2 where the lake's level holds.
  Real cover;
  Real level;
  // 1 away from the ocean, and 0 elsewhere.
  Real inland;
  // 1 on ground that the network knows nothing of, and 0 elsewhere.
  Real outside;
};

// Those of the nearest corner.
KERNEL Bits cornerFlags(CONTEXT, MapAxis x, MapAxis y) {
  Mask pastEast = x.fraction >= 0.5f;
  Mask pastNorth = y.fraction >= 0.5f;
  Bits column = select(pastEast, x.cell + 1u, x.cell);
  Bits row = select(pastNorth, y.cell + 1u, y.cell);
  Bits corner = row * (args.frame.cells + 1u) + column;
  Bits pair = gatherBits(at, (corner >> 1) + args.cornerStart);
  return select((corner & 1u) == 0u, pair & 0xFFFFu, pair >> 16);
}

KERNEL Pool nearbyPool(CONTEXT, MapAxis x, MapAxis y, Bits flags) {
  precise Pool pool;
  pool.inland = select((flags & inlandBit) == 0u, 0.0f, 1.0f);
  pool.outside = select(flags == outsideCorner, 1.0f, 0.0f);
  pool.cover = 0.0f;
  pool.level = tableReal(at, 0u);
  if (anyLane(!((flags & 15u) == 0u))) {
    precise Real east = x.fraction + select(x.fraction >= 0.5f, -0.5f, 0.5f);
    precise Real north = y.fraction + select(y.fraction >= 0.5f, -0.5f, 0.5f);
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

// Between the cells that the bake saw, the rim of a lake may dip below its level. This makes up
// `share` of what it lacks.
KERNEL Real withRim(CONTEXT, Real height, Pool pool, Real share) {
  precise Real offMiddle = 2.0f * pool.cover - 1.0f;
  precise Real ridge = 1.0f - smoothRamp(absOf(offMiddle), 0.1f, 1.11111111f);
  precise Real shortfall = pool.level + args.cellMetres * 0.005f - height;
  precise Real raised = height + maxOf(shortfall, 0.0f) * ridge * share;
  return select(pool.cover > 0.0f, raised, height);
}
