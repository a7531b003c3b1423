// Adds noise (input 1) to a height above sea level (input 0): fully at the shore, less on high
// ground, and not at all on the sea floor.

struct Args {
  float seaLevel;
  float seaDepth;
  float inverseSeaFade;
  float inverseLandFade;
};
BIND_ARGS

KERNEL void run(CONTEXT) {
  precise Real above = readInput(at, 0);
  precise Real aboveFloor = above + args.seaDepth;
  precise Real offshore = ramp(aboveFloor, 0.0f, args.inverseSeaFade);
  precise Real inland = smoothRamp(above, 0.0f, args.inverseLandFade);
  precise Real share = offshore * offshore * (1.0f - 0.85f * inland);
  precise Real height = args.seaLevel + (above + readInput(at, 1) * share);
  writeOutput(at, 0, height);
}
