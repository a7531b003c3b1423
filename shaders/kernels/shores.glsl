// What waves do to a coast: they spread gentle land into beaches and shallows, and cut steep land
// back to a cliff behind a platform.
//
// Outputs: the height, and how bare the rock is. The own input is how bare it was.

#include "lib/detail.glsl"

struct Args {
  float seaLevel;
  float inverseBeachHeight;
  float cliffHeight;
  // Rise over run from which the coast is cliffed.
  float cliffSlope;
  float inverseCliffSlope;
};
BIND_ARGS

KERNEL void run(CONTEXT) {
  precise Real ground = readInput(at, groundInput);
  precise Real above = ground - args.seaLevel;
  precise Real noise = readInput(at, noiseInput);
  precise Real excess = (readInput(at, steepnessInput) - args.cliffSlope) * args.inverseCliffSlope +
                        1.1f * noise + 0.4f * ridgeShare(at);
  precise Real cliffed = smoothRamp(excess, -0.3f, 0.8f);

  precise Real away = absOf(above) * args.inverseBeachHeight;
  precise Real beached = above * lerp(0.3f, 1.0f, smoothRamp(away, 0.0f, 0.25f));

  precise Real top = args.cliffHeight * cliffed * (1.0f + 0.7f * noise) + 1e-3f;
  precise Real up = above * reciprocal(maxOf(top, 1e-3f));
  precise Real face = smoothRamp(up, 0.72f, 3.5714286f);
  // It rises from under the water to a strip of shingle at the foot of the face.
  precise Real platform = beached * 0.06f - 1.2f * cliffed * ramp(up, 0.0f, 8.0f) * ramp(up, 0.7f, -3.0f);
  precise Real cut = select(above > 0.0f, lerp(platform, beached, face), beached);
  precise Real shaped = lerp(beached, cut, ramp(top, 0.5f, 0.4f));

  precise Real open = freeShare(at);
  precise Real worn = ground + (shaped - above) * open;
  precise Real height = select(away < 4.0f || (above > 0.0f && up < 1.0f), worn, ground);
  precise Real bare = ramp(up, 0.72f, 12.0f) * ramp(up, 1.1f, -6.0f) * ramp(top, 2.0f, 0.25f) * open;
  writeOutput(at, 0, tamed(height));
  writeOutput(at, 1, maxOf(readInput(at, firstOwnInput), tamed(bare)));
}
