// Turns the slopes of input 0 into treads and risers.

struct Args {
  float offset;
  float stepHeight;
  float inverseStep;
  // Within one step, from 0 to 1.
  float riserStart;
  float inverseRiserWidth;
  float strength;
};
BIND_ARGS

KERNEL void run(CONTEXT) {
  precise Real height = readInput(at, 0);
  precise Real steps = (height - args.offset) * args.inverseStep;
  precise Real within = steps - floorOf(steps);
  precise Real risen = smoothRamp(within, args.riserStart, args.inverseRiserWidth);
  precise Real terraced = height + (risen - within) * args.stepHeight * args.strength;
  writeOutput(at, 0, tamed(terraced));
}
