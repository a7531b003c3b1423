// The height of eroded land: a baked part (input 0), and a share (input 1) of the ground that it was
// made from (input 2), which brings back detail that is finer than the bake.

struct Args {
  float lowest;
  float highest;
};
BIND_ARGS

KERNEL void run(CONTEXT) {
  precise Real height = readInput(at, 0) + tamed(readInput(at, 1)) * readInput(at, 2);
  writeOutput(at, 0, clampTo(tamed(height), args.lowest, args.highest));
}
