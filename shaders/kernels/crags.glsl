// Breaks steep ground into blocks. Each cell of a jittered lattice has a plane of its own, flatter
// than the hillside and tipped at random, so ledges and facets meet in steps. Finer lattices break
// those up in turn.
//
// Outputs: the height, and how bare the rock is. Own inputs: how bare it was, and a noise for the
// hummocks of the soil.

#include "lib/detail.glsl"
#include "lib/lattice_hash.glsl"

const int mostCragOctaves = 5;

struct CragOctave {
  UniformWide rate;
  UniformWide offsetU;
  UniformWide offsetV;
  Repeat repeatU;
  Repeat repeatV;
  float cellMetres;
  float strength;
};

struct Args {
  // Rise over run at which rock starts to show.
  float leastSlope;
  float inverseLeastSlope;
  float rounding;
  float inverseRounding;
  int octaveCount;
  CragOctave octaves[mostCragOctaves];
};
BIND_ARGS

// In cells. `riseEast` and `riseNorth` are the hillside's.
KERNEL Real blockRelief(CONTEXT, CragOctave octave, Wide x, Wide y, Real riseEast, Real riseNorth,
                        Real slope) {
  Wide u = addWide(toLattice(x, octave.rate), widen(octave.offsetU));
  Wide v = addWide(toLattice(y, octave.rate), widen(octave.offsetV));
  Bits hashes[9];
  precise Real easts[9];
  precise Real norths[9];
  precise Real squares[9];
  precise Real nearest = 16.0f;
  UNROLL for (int j = 0; j < 3; ++j) {
    Bits keyV = repeated(v.high + uint(j) - 1u, octave.repeatV) * keyStepV;
    UNROLL for (int i = 0; i < 3; ++i) {
      int k = 3 * j + i;
      hashes[k] = fullHash(repeated(u.high + uint(i) - 1u, octave.repeatU) * keyStepU, keyV);
      // Within 0.27 of its cell's middle.
      easts[k] = fractionOf(u.low) - (float(i) - 0.77f) - toReal(hashes[k] >> 24) * 2.109e-3f;
      norths[k] = fractionOf(v.low) - (float(j) - 0.77f) - toReal(hashes[k] & 0xFF0000u) * 3.219e-8f;
      squares[k] = squaredNorm(easts[k], norths[k]);
      nearest = minOf(nearest, squares[k]);
    }
  }
  // No cell beyond these nine comes near enough to count, and most of these do not.
  precise Real limit = nearest + 0.32f;
  precise Real sum = 0.0f;
  precise Real total = 0.0f;
  UNROLL for (int k = 0; k < 9; ++k) {
    precise Real margin = limit - squares[k];
    if (!anyLane(margin > 0.0f)) continue;
    Bits more = hashes[k] * keyStepU;
    precise Real levelling = toReal(hashes[k] & 0xFF00u) * 1.0376e-5f;
    precise Real tipped = easts[k] * signedUnit(more) + norths[k] * signedUnit(more << 8);
    precise Real own = slope * (0.3f * tipped + 0.17f * signedUnit(more << 16)) -
                       levelling * (easts[k] * riseEast + norths[k] * riseNorth);
    precise Real lead = maxOf(margin, 0.0f);
    precise Real weight = lead * lead;
    sum = sum + weight * own;
    total = total + weight;
  }
  precise Real relief = sum * reciprocal(total);
  return tamed(relief);
}

KERNEL void run(CONTEXT) {
  precise Real ground = readInput(at, groundInput);
  precise Real wasBare = saturate(readInput(at, firstOwnInput));
  // Rock stands out on ribs, and is buried in gullies.
  precise Real excess = (readInput(at, steepnessInput) - args.leastSlope) * args.inverseLeastSlope +
                        0.9f * readInput(at, noiseInput) + 0.25f * ridgeShare(at);
  precise Real exposure = maxOf(smoothRamp(excess, -0.2f, 1.8f), wasBare) * freeShare(at);
  precise Real lift = 0.0f;
  if (anyLane(exposure > 0.0f)) {
    precise Real slope = clampTo(readInput(at, steepnessInput), 0.5f, 1.2f);
    precise Real scale = reciprocal(maxOf(readInput(at, steepnessInput), 1.2f)) * 1.2f;
    precise Real riseEast = readInput(at, riseEastInput) * scale;
    precise Real riseNorth = readInput(at, riseNorthInput) * scale;
    // Joints bend, and those of each size are thrown by the larger blocks.
    precise Real bend = 2.0f * readInput(at, noiseInput) * args.octaves[0].cellMetres;
    precise Real relief = 0.0f;
    for (int k = 0; k < args.octaveCount; ++k) {
      precise float cell = args.octaves[k].cellMetres;
      precise float finest = 1.5f * detailMetres(at);
      if (cell < finest) break;
      precise Real east = bend + 0.25f * relief;
      precise Real north = 0.25f * relief - 0.7f * bend;
      precise Real own = blockRelief(WITH_CONTEXT, args.octaves[k], moveBy(positionX(at), east),
                                     moveBy(positionY(at), north), riseEast, riseNorth, slope);
      relief = relief + own * cell * args.octaves[k].strength;
    }
    // Where there is little rock, only the highest blocks come through the soil.
    precise Real standing = relief + args.rounding * (11.0f * exposure - 7.0f);
    lift = softPositive(standing, args.rounding, args.inverseRounding) * smoothRamp(exposure, 0.0f, 2.5f);
  }
  // Ground that is quite level, such as a plain sea floor, stays so.
  precise Real uneven = 0.2f * ramp(readInput(at, steepnessInput), 0.0f, 50.0f) +
                        saturate(readInput(at, steepnessInput));
  precise Real hummocks = (1.0f + readInput(at, firstOwnInput + 1)) * args.rounding * uneven * freeShare(at);
  precise Real height = ground + lift + hummocks;
  precise Real shown = lift * args.inverseRounding;
  writeOutput(at, 0, tamed(height));
  writeOutput(at, 1, maxOf(wasBare, tamed(ramp(shown, 0.3f, 0.5f))));
}
