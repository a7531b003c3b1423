// Snow that fills hollows, lasts on shaded slopes, blows off crests and slides off faces.
//
// Outputs: the height, and how much of it snow covers. Own inputs: the ground before any rock was
// added, the water level, and the cover so far.

#include "lib/detail.glsl"

struct Args {
  float snowLine;
  // 1 / the height over which it sets in.
  float inverseSpan;
  float depth;
  float inverseDepth;
  // Rise over run at which none lies.
  float inverseSlideSlope;
};
BIND_ARGS

KERNEL void run(CONTEXT) {
  precise Real ground = readInput(at, groundInput);
  precise Real soft = readInput(at, firstOwnInput);
  // A north face falls to the north.
  precise Real shade = -clampTo(readInput(at, riseNorthInput), -0.7f, 0.7f);
  precise Real cold = (soft - args.snowLine) * args.inverseSpan + 0.8f * readInput(at, noiseInput) +
                      0.9f * shade - 0.9f * ridgeShare(at);
  precise Real steep = readInput(at, steepnessInput) * args.inverseSlideSlope +
                       0.22f * ridgeShare(at) + 0.15f * readInput(at, noiseInput);
  precise Real dry = (ground - readInput(at, firstOwnInput + 1)) * args.inverseDepth;
  precise Real fallen = smoothRamp(cold, -0.5f, 0.7f) * (1.0f - smoothRamp(steep, 0.72f, 2.4f)) *
                        freeShare(at);

  // Drifts level the ground between rocks, which stand out of them until it is deep.
  precise Real standing = (ground - soft) * args.inverseDepth;
  precise Real rock = clampTo(standing, 0.0f, 3.0f);
  precise Real depths = fallen * (2.0f - 0.6f * ridgeShare(at)) - 0.45f * rock - 0.5f;
  precise Real lying = softPositive(depths, 0.25f, 4.0f) * saturate(dry);
  precise Real height = ground + lying * args.depth * 0.67f;
  writeOutput(at, 0, tamed(height));
  writeOutput(at, 1, maxOf(readInput(at, firstOwnInput + 2), tamed(smoothRamp(lying, 0.0f, 4.0f))));
}
