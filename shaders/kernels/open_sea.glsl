// 1 on the sea and 0 elsewhere, from the height, the water level and `inland` (inputs 0 to 2).

#include "lib/sea.glsl"

struct Args {
  float seaLevel;
};
BIND_ARGS

KERNEL void run(CONTEXT) {
  precise Real waterLevel = readInput(at, 1);
  Mask isLake = isOffSeaLevel(waterLevel, args.seaLevel) || readInput(at, 2) > 0.5f;
  precise Real wet = select(waterLevel > readInput(at, 0), 1.0f, 0.0f);
  writeOutput(at, 0, select(isLake, 0.0f, wet));
}
