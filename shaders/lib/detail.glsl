// What the kernels that add rock, scree and snow all read first. They only ever raise the ground,
// so no lake's rim is breached, and they leave rivers alone, so none is dammed.

const int groundInput = 0;
const int riverInput = 1;
// 1 on roads and sites.
const int builtInput = 2;
// Of the land's smooth form: rise over run to the east and north, and its typical size around.
const int riseEastInput = 3;
const int riseNorthInput = 4;
const int steepnessInput = 5;
// From −1 in gullies to 1 on crests.
const int ridgeInput = 6;
// Within ±1.
const int noiseInput = 7;
const int firstOwnInput = 8;

// How freely the ground may be changed.
KERNEL Real freeShare(BY_REFERENCE(Site) at) {
  precise Real open = 1.0f - smoothRamp(readInput(at, riverInput), 0.0f, 1.25f);
  precise Real share = open * (1.0f - saturate(readInput(at, builtInput)));
  return share;
}

KERNEL Real ridgeShare(BY_REFERENCE(Site) at) {
  return clampTo(readInput(at, ridgeInput), -1.0f, 1.0f);
}

// The value where that is well above 0, and exactly 0 from −`rounding` down, with no crease between.
KERNEL Real softPositive(Real value, Real rounding, Real inverseRounding) {
  precise Real within = clampTo(value, -rounding, rounding) + rounding;
  precise Real beyond = value - rounding;
  precise Real result = maxOf(beyond, 0.0f) + 0.25f * within * within * inverseRounding;
  return result;
}
