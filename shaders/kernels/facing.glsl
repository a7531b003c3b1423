// The cosine of the angle between a bearing and the way that the ground faces, or −2 where it is
// level. Inputs: the normal's east and north.

struct Args {
  float east;
  float north;
};
BIND_ARGS

KERNEL void run(CONTEXT) {
  precise Real squared = squaredNorm(readInput(at, 0), readInput(at, 1));
  precise Real along = readInput(at, 0) * args.east + readInput(at, 1) * args.north;
  precise Real cosine = along * inverseRoot(maxOf(squared, 1e-12f));
  // From 1° to 3°.
  writeOutput(at, 0, tamed(lerp(-2.0f, cosine, smoothRamp(squareRoot(squared), 0.0175f, 28.6f))));
}
