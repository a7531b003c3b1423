// Digs the bed of a drawn sea, lake or river, builds its banks, and fills it.
//
// Inputs and outputs: height, water level, river and inland. The marks' value is the ground's height
// over the water. The level holds as far as their share is 1, which is some way up the bank, so it
// steps only underground.

#include "lib/drawn.glsl"

const uint modeSea = 0u;
const uint modeLake = 1u;
const uint modeRiver = 2u;

KERNEL void run(CONTEXT) {
  precise Marks marks = readMarks(WITH_CONTEXT);
  Mask touched = marks.share > 0.0f;
  if (!anyLane(touched)) return;
  precise Real ground = readInput(at, 0);
  precise Real water = readInput(at, 1);
  precise Real river = saturate(readInput(at, 2));
  precise Real share = smoothRamp(marks.share, 0.0f, 1.0f);
  precise Real depth = water - ground;
  Mask wasWet = depth > 0.0f;
  Mask nearRiver = river > 0.0f;

  precise Real highest = marks.level + marks.value;
  precise Real shaped = minOf(ground, highest);
  precise Real steep = 3.0f * marks.value;
  precise Real lip = args.lip * (1.0f - river);
  precise Real lacking = marks.level + minOf(minOf(marks.value, steep), lip) - shaped;
  // A river that has come down to other water builds no banks in that.
  precise Real mostFill = 2.0f * (marks.level - water) - 4.0f * maxOf(depth, 0.0f);
  if (args.mode == modeRiver) lacking = minOf(lacking, mostFill);
  // Nor does a lake in another at its own level.
  precise Real above = marks.level - water;
  precise Real apart = 100.0f * absOf(above);
  lacking = select(wasWet && !nearRiver, minOf(lacking, apart), lacking);
  if (args.mode != modeSea) shaped = shaped + maxOf(lacking, 0.0f);
  shaped = fadeTo(ground, shaped, share);

  // Water that was here comes down with its banks, and a river leaves a lake at the lake's level.
  precise Real top = marks.level + maxOf(marks.value, 0.0f);
  precise Real joined = minOf(water, top);
  if (args.mode == modeLake) joined = select(nearRiver, maxOf(joined, marks.level), joined);
  joined = fadeTo(water, joined, share);
  precise Real bed = joined - depth;
  shaped = select(wasWet && (nearRiver || water > marks.level), minOf(shaped, bed), shaped);
  shaped = select(wasWet, shaped, maxOf(shaped, select(marks.value > 0.0f, joined, shaped)));

  Mask holds = marks.share >= 1.0f;
  if (args.mode == modeRiver) holds = holds && !wasWet;
  writeWhere(at, 0, touched, tamed(shaped));
  writeWhere(at, 1, touched, tamed(select(holds, maxOf(joined, marks.level), joined)));
  if (args.mode == modeRiver) {
    // Inside standing water, a river is no longer one.
    writeWhere(at, 2, touched && (nearRiver || !wasWet), maxOf(river, marks.cover));
    writeWhere(at, 3, holds && marks.level > args.seaLevel, 1.0f);
  } else {
    writeWhere(at, 2, touched && marks.value < 0.0f, 0.0f);
    writeWhere(at, 3, holds, args.mode == modeLake ? 1.0f : 0.0f);
  }
}
