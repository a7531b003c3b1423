// Buries the ground under cones of fallen rock.
//
// Outputs: the height, and how much of it scree covers. Own inputs: the surface of the cones, the
// flow in km², and the cover so far.

#include "lib/detail.glsl"

struct Args {
  // About the depth at which it hides the ground, and a third of the height of its lumps.
  float thin;
  float inverseThin;
};
BIND_ARGS

KERNEL void run(CONTEXT) {
  precise Real ground = readInput(at, groundInput);
  precise Real over = readInput(at, firstOwnInput) + 3.0f * args.thin * readInput(at, noiseInput) - ground;
  // Streams keep their own way open.
  precise Real open = freeShare(at) * (1.0f - smoothRamp(readInput(at, firstOwnInput + 1), 0.004f, 14.0f));
  precise Real height = ground + softPositive(over, args.thin, args.inverseThin) * open;
  precise Real depths = over * args.inverseThin;
  precise Real cover = smoothRamp(depths, -2.0f, 0.4f) * open;
  writeOutput(at, 0, tamed(height));
  writeOutput(at, 1, maxOf(readInput(at, firstOwnInput + 2), tamed(cover)));
}
