// Changes a channel as something drawn asks, and leaves rivers and lakes holding their water.
//
// Inputs and outputs, of which a node may have only the first: the channel, the clearing, the road,
// and the cover of a road's material. Further inputs: the level under which the ground must not be
// cut, or for a road the water level; and the river.

#include "lib/drawn.glsl"

// Loses its share of the channel, and adds the value.
const uint modeMix = 0u;
// Keeps the channel within the value of the level.
const uint modeLevel = 1u;
// Keeps it at least the value above the level.
const uint modeLift = 2u;

const int channelSlot = 0;
const int clearingSlot = 1;
const int roadSlot = 2;
const int coverSlot = 3;
const int waterInput = 4;
const int riverInput = 5;

KERNEL Real shapedGround(CONTEXT, Real ground, Marks marks) {
  precise Real mixed = ground * (1.0f - marks.share) + marks.value;
  if (args.mode == modeMix) return mixed;
  precise Real highest = marks.level + marks.value;
  // Earth that is tipped lies less steeply than a cut stands.
  precise Real lowest = marks.level - 0.8f * marks.value;
  precise Real goal = maxOf(ground, highest);
  if (args.mode == modeLevel) goal = clampTo(ground, lowest, highest);
  return fadeTo(ground, goal, smoothRamp(marks.share, 0.0f, 1.0f));
}

KERNEL void draw(CONTEXT, Marks marks) {
  Mask touched = marks.share > 0.0f;
  if (args.mode == modeMix) touched = touched || absOf(marks.value) > 0.0f;
  if (!anyLane(touched)) return;

  precise Real ground = readInput(at, channelSlot);
  precise Real shaped = shapedGround(WITH_CONTEXT, ground, marks);
  // Beside a river or lake, its level holds on under the bank.
  precise Real water = readInput(at, waterInput);
  precise Real bank = water + 0.05f;
  bool isRoad = args.outputCount > 2u;
  precise Real held = maxOf(shaped, minOf(ground, bank));
  shaped = isRoad ? select(water > args.seaLevel, held, shaped) : held;

  precise Real spared = smoothRamp(readInput(at, riverInput), 0.25f, 1.5f);
  precise Real inRiver = smoothRamp(readInput(at, riverInput), 0.6f, 3.0f);
  if (isRoad) {
    // An earlier road keeps its surface, unless that would leave it standing as a wall.
    precise Real apart = shaped - ground;
    precise Real onRoad = saturate(readInput(at, roadSlot)) * ramp(absOf(apart), 3.0f, -0.67f);
    spared = maxOf(inRiver, onRoad);
  }
  writeWhere(at, channelSlot, touched, tamed(fadeTo(shaped, ground, spared)));
  if (args.outputCount < 2u) return;
  writeWhere(at, clearingSlot, touched, maxOf(readInput(at, clearingSlot), marks.clearing));
  if (args.outputCount < 3u) return;
  precise Real cover = marks.cover * ramp(readInput(at, riverInput), 0.6f, -20.0f);
  writeWhere(at, roadSlot, touched, maxOf(readInput(at, roadSlot), tamed(cover)));
  writeWhere(at, coverSlot, touched, maxOf(readInput(at, coverSlot), tamed(cover)));
}

KERNEL void run(CONTEXT) {
  draw(WITH_CONTEXT, readMarks(WITH_CONTEXT));
}
