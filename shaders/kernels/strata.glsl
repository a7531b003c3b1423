// Beds of rock, of uneven thickness and hardness. A hard one stands as a cliff with a bench on top.
//
// Outputs: the height, how bare the rock is, and the tone of the bed from −1 to 1. Own inputs: how
// bare it was, and how far folding has lifted the beds.

#include "lib/detail.glsl"

struct Args {
  float thickness;
  float inverseThickness;
  float strength;
  uint seed;
};
BIND_ARGS

// Its bytes, from the top, choose a bed's foot, its hardness and its tone.
KERNEL Bits bedHash(CONTEXT, Bits bed) {
  Bits hash = (bed + args.seed) * 0x9E3779B1u;
  hash = (hash ^ (hash >> 15)) * 0x85EBCA6Bu;
  return hash ^ (hash >> 16);
}

// Bed n starts within the first 0.7 of unit n.
KERNEL Real footOf(Bits hash) {
  precise Real foot = toReal(hash >> 24) * 0.002734375f;
  return foot;
}

struct Bed {
  // In mean thicknesses.
  Real lift;
  Real cliff;
  Real tone;
};

KERNEL Bed bedAt(CONTEXT, Real units) {
  precise Real place = clampTo(units, -4e6f, 4e6f);
  precise Real whole = floorOf(place);
  Bits own = bedHash(WITH_CONTEXT, toBits(whole));
  precise Real aboveFoot = place - whole - footOf(own);
  Mask isUnder = aboveFoot < 0.0f;
  Bits other = bedHash(WITH_CONTEXT, toBits(whole) + select(isUnder, Bits(0xFFFFFFFFu), Bits(1u)));
  Bits hash = select(isUnder, other, own);
  precise Real thickness = 1.0f + footOf(select(isUnder, own, other)) - footOf(hash);
  precise Real rawWithin = (aboveFoot + select(isUnder, thickness, 0.0f)) * reciprocal(thickness);
  precise Real within = saturate(rawWithin);
  precise Real hardness = smoothRamp(toReal((hash >> 16) & 255u), 38.0f, 0.00586f);
  // Steep at the foot and easing into the bench, so that it never lies below the plain slope.
  precise Real upCliff = 3.2f * within;
  precise Real risen = maxOf(easeOut(upCliff), within);
  precise Bed bed;
  bed.lift = (risen - within) * thickness * hardness;
  bed.cliff = hardness * ramp(within, 0.0f, 20.0f) * ramp(within, 0.34f, -8.0f);
  bed.tone = toReal(hash & 0xFF00u) * 3.0637e-5f - 1.0f;
  return bed;
}

KERNEL void run(CONTEXT) {
  precise Real ground = readInput(at, groundInput);
  precise Real slope = readInput(at, steepnessInput);
  precise Real units = (ground - readInput(at, firstOwnInput + 1)) * args.inverseThickness +
                       0.22f * readInput(at, noiseInput);
  precise Real fineUnits = 4.3f * units + 100.0f;
  precise Bed thick = bedAt(WITH_CONTEXT, units);
  precise Bed thin = bedAt(WITH_CONTEXT, fineUnits);
  // Beds that are thinner than a view's pixel would only shimmer.
  precise Real pixels = detailMetres(at) * args.inverseThickness * maxOf(slope, 0.3f);
  precise Real thickSeen = ramp(pixels, 1.0f, -2.0f);
  precise Real thinSeen = ramp(pixels, 0.24f, -8.0f);

  // Ledges come and go along a slope, and soil hides them in gullies and on gentle ground.
  precise Real uneven = 0.8f + 1.3f * readInput(at, noiseInput) + 0.3f * ridgeShare(at);
  precise Real share = args.strength * smoothRamp(slope, 0.25f, 2.2f) * saturate(uneven) * freeShare(at);
  precise Real lift = thick.lift * thickSeen + 0.1f * thin.lift * thinSeen * thick.cliff;
  precise Real height = ground + lift * share * 0.75f * args.thickness;
  precise Real cliff = 1.5f * share * thick.cliff * thickSeen * ramp(slope, 0.25f, 3.0f);
  precise Real tone = (0.65f * thick.tone * thickSeen + 0.45f * thin.tone * thinSeen) *
                      ramp(slope, 0.08f, 4.0f);
  writeOutput(at, 0, tamed(height));
  writeOutput(at, 1, maxOf(readInput(at, firstOwnInput), tamed(saturate(cliff))));
  writeOutput(at, 2, clampTo(tamed(tone), -1.0f, 1.0f));
}
