// Lays a colour over dry land. Inputs: the colour so far, the cover, the height and the water level.

#include "lib/color.glsl"

struct Args {
  uint color;
};
BIND_ARGS

KERNEL void run(CONTEXT) {
  precise Real cover = select(readInput(at, 3) > readInput(at, 2), 0.0f, saturate(readInput(at, 1)));
  precise Rgb before = unpackRgb(toBits(readInput(at, 0)));
  writeOutput(at, 0, packRgb(lerpRgb(before, unpackRgb(args.color), cover)));
}
