// 1 where input 0 lies between two values, fading to 0 outside them.

struct Args {
  float low;
  float high;
  // Zero for hard edges.
  float inverseFade;
  uint inverted;
};
BIND_ARGS

KERNEL void run(CONTEXT) {
  precise Real value = readInput(at, 0);
  precise Real under = args.low - value;
  precise Real over = value - args.high;
  precise Real outside = select(maxOf(under, over) > 0.0f, 1.0f, 0.0f);
  if (args.inverseFade > 0.0f) outside = smoothRamp(maxOf(under, over), 0.0f, args.inverseFade);
  precise Real inside = 1.0f - outside;
  writeOutput(at, 0, tamed(args.inverted != 0u ? outside : inside));
}
