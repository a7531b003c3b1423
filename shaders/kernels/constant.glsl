struct Args {
  float value;
};
BIND_ARGS

KERNEL void run(CONTEXT) {
  writeOutput(at, 0, args.value);
}
