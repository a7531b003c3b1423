// One value on the sea, another on rivers and lakes, and 0 on land. Inputs: the height, the water
// level, the river and inland.

#include "lib/sea.glsl"

struct Args {
  float seaLevel;
  float onSea;
  float onFresh;
};
BIND_ARGS

KERNEL void run(CONTEXT) {
  Mask isFresh = readInput(at, 2) > 0.5f || readInput(at, 3) > 0.5f ||
                 isOffSeaLevel(readInput(at, 1), args.seaLevel);
  Mask isWet = readInput(at, 1) > readInput(at, 0);
  writeOutput(at, 0, select(isWet, select(isFresh, args.onFresh, args.onSea), 0.0f));
}
