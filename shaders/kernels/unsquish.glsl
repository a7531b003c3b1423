// K.jpg's correction for squished regions. Noise passes quickly through the middle of its range and
// lingers at the ends, so a region that is extreme in one climate value and middling in the other
// comes out as a thin band. This stretches such regions in look-up space, along the middling value.

struct Args {
  float strength;
  float middle[2];
  float swing[2];
  float inverseSwing[2];
};
BIND_ARGS

KERNEL void run(CONTEXT) {
  precise Real offsets[2];
  precise Real squares[2];
  UNROLL for (int k = 0; k < 2; ++k) {
    offsets[k] = (readInput(at, k) - args.middle[k]) * args.inverseSwing[k];
    precise Real square = offsets[k] * offsets[k];
    squares[k] = minOf(square, 1.0f);
  }
  UNROLL for (int k = 0; k < 2; ++k) {
    precise Real pull = args.strength * easeOut(squares[1 - k]) * (1.0f - squares[k]);
    precise Real moved = readInput(at, k) - offsets[k] * args.swing[k] * pull;
    writeOutput(at, k, tamed(moved));
  }
}
