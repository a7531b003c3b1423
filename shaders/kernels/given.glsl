// Values that the CPU has worked out: the table has one for each sample of the block, row by row.

struct Args {
  uint width;
};
BIND_ARGS

KERNEL void run(CONTEXT) {
  writeOutput(at, 0, gatherReal(at, rowIndex(at) * args.width + columnIndex(at)));
}
