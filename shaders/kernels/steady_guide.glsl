// Turns the outputs of coarse_spline into the three guide inputs of lib/gabor.glsl.
//
// Gullies swing round wherever the slope passes through zero, and fade as it falls below the full
// slope. Between flanks far steeper than that, both would happen within a few metres and leave a
// cliff. So slopes and heights are scaled down where the ground around is steep, which keeps each
// change about a cell wide however tall the guide is, and slopes again where they swing.

struct Args {
  float tapStep;
  // 1 / the slope around at which slopes start to shrink, and the same for heights.
  float inverseSteepSlope;
  float inverseTallSlope;
  // Halfway from valleys to peaks.
  float middleHeight;
};
BIND_ARGS

KERNEL Real shrinkage(Real slope, float inverseLimit) {
  precise Real ratio = slope * inverseLimit;
  ratio = minOf(ratio, 1e12f);
  precise Real squared = 1.0f + ratio * ratio;
  return inverseRoot(squared);
}

KERNEL void run(CONTEXT) {
  precise Real around = readInput(at, 3);
  precise Real above = readInput(at, 0) - args.middleHeight;
  precise Real height = readInput(at, 0) - above * (1.0f - shrinkage(around, args.inverseTallSlope));
  // 1 on a plane, and 0 on a crest, where the slopes around cancel.
  precise Real slope = squareRoot(squaredNorm(readInput(at, 1), readInput(at, 2)));
  precise Real agreement = slope * reciprocal(maxOf(around, 1e-12f));
  precise Real reach = args.tapStep * agreement * shrinkage(around, args.inverseSteepSlope);
  precise Real east = height + readInput(at, 1) * reach;
  precise Real north = height + readInput(at, 2) * reach;
  writeOutput(at, 0, tamed(height));
  writeOutput(at, 1, tamed(east));
  writeOutput(at, 2, tamed(north));
}
