// Centimetres of rain a year.

const int noiseInput = 0;
const int ridgeInput = 1;
const int riverInput = 2;
const int guideInput = 3;
// The guide at even steps upwind, and then on a ring around the sample.
const int upwindInput = 4;
const int upwindTaps = 4;
const int ringInput = 8;
const int ringTaps = 6;

struct Args {
  float mean;
  float variation;
  float seaLevel;
  float coastal;
  float valleys;
  float shadow;
  // 1 / the height of a range that casts a full shadow.
  float inverseShadowHeight;
};
BIND_ARGS

// From −1 in the lee of high ground to 1 where the wind has just been forced up.
KERNEL Real exposure(CONTEXT) {
  precise Real here = maxOf(readInput(at, guideInput), args.seaLevel);
  precise Real barrier = 0.0f;
  precise Real climb = 0.0f;
  UNROLL for (int k = 0; k < upwindTaps; ++k) {
    precise Real above =
        (maxOf(readInput(at, upwindInput + k), args.seaLevel) - here) * args.inverseShadowHeight;
    precise Real below = -above;
    barrier = barrier + maxOf(above, 0.0f) * 0.6f;
    climb = climb + maxOf(below, 0.0f) * 0.25f;
  }
  precise Real shade = easeOut(barrier);
  precise Real result = 0.6f * easeOut(climb) * (1.0f - shade) - shade;
  return result;
}

// 1 at sea and by rivers, and 0 far inland. Low ground counts in part, so that no tap draws a copy of
// the coast.
KERNEL Real nearnessToWater(CONTEXT) {
  precise Real sea = 0.0f;
  UNROLL for (int k = 0; k <= ringTaps; ++k) {
    precise Real height = readInput(at, k < ringTaps ? ringInput + k : guideInput);
    precise float inverseLowland = 3.0f * args.inverseShadowHeight;
    sea = sea + (1.0f - smoothRamp(height, args.seaLevel, inverseLowland)) * 0.142857143f;
  }
  return lerp(sea, 1.0f, saturate(readInput(at, riverInput)));
}

KERNEL void run(CONTEXT) {
  precise Real weather = 1.0f + args.variation * readInput(at, noiseInput);
  precise Real water = 1.0f + args.coastal * (2.0f * nearnessToWater(WITH_CONTEXT) - 1.0f);
  precise Real wind = 1.0f + args.shadow * exposure(WITH_CONTEXT);
  precise Real hollow = 1.0f - args.valleys * clampTo(readInput(at, ridgeInput), -1.0f, 1.0f);
  precise Real rain = args.mean * maxOf(weather, 0.0f) * water * wind * hollow;
  writeOutput(at, 0, tamed(maxOf(rain, 0.0f)));
}
