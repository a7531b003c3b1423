// Combines a channel (input 0) with a new field (input 1), as far as a mask (input 2) allows.

const uint blendAdd = 0u;
const uint blendSubtract = 1u;
const uint blendMultiply = 2u;
const uint blendMin = 3u;
const uint blendMax = 4u;
const uint blendReplace = 5u;

const uint maskNone = 0u;
const uint maskFades = 1u;
// For ids and packed colours, which have no values between.
const uint maskSwitches = 2u;

struct Args {
  uint mode;
  uint masking;
};
BIND_ARGS

KERNEL void run(CONTEXT) {
  precise Real before = readInput(at, 0);
  precise Real field = readInput(at, 1);
  precise Real after = field;
  if (args.mode == blendAdd) after = before + field;
  if (args.mode == blendSubtract) after = before - field;
  if (args.mode == blendMultiply) after = before * field;
  if (args.mode == blendMin) after = minOf(before, field);
  if (args.mode == blendMax) after = maxOf(before, field);

  if (args.masking == maskFades) {
    precise Real share = saturate(readInput(at, 2));
    after = select(share < 1.0f, lerp(before, after, share), after);
  } else if (args.masking == maskSwitches) {
    after = select(readInput(at, 2) < 0.5f, before, after);
  }
  writeOutput(at, 0, tamed(after));
}
