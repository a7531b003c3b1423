// Lays what land_cover.glsl found over the climate's own cover.
//
// Outputs: the biome, the colour, and the weights of grass, forest, soil, sand, rock, snow, scree and
// gravel. The first six inputs are the same from the whittaker kernel, and the next six are the
// outputs of land_cover.glsl.

#include "lib/color.glsl"

const int coverInput = 6;
const int lushInput = 11;
// The tone of the bed of rock, and then the two noises.
const int strataInput = 12;
const int broadInput = 13;
const int fineInput = 14;

const uint lastWaterBiome = 2u;
const float beachBiome = 3.0f;
const float rockBiome = 4.0f;
const float snowBiome = 5.0f;

struct Args {
  uint beachColor;
  uint rockColor;
  uint snowColor;
};
BIND_ARGS

// Lighter above 0, and `warmth` turns it from blue to red.
KERNEL Rgb toned(Rgb color, Real light, Real warmth) {
  precise Rgb result;
  result.red = color.red * (1.0f + light + warmth);
  result.green = color.green * (1.0f + light + 0.15f * warmth);
  result.blue = color.blue * (1.0f + light - warmth);
  return result;
}

KERNEL Rgb plantColor(CONTEXT) {
  precise Rgb native = unpackRgb(toBits(readInput(at, 1)));
  precise Real lush = readInput(at, lushInput);
  precise Real growth = readInput(at, 2) + readInput(at, 3);
  // Open ground dries to straw on ridges, and is deep green along water.
  precise Real dryness = maxOf(-lush, 0.0f) * (readInput(at, 2) + 0.3f * readInput(at, 3));
  precise Real wetness = maxOf(lush, 0.0f) * growth;
  precise Real light = 0.1f * readInput(at, fineInput) + 0.07f * readInput(at, broadInput);
  precise Rgb color;
  color.red = native.red * (1.0f + light + 0.36f * dryness - 0.14f * wetness);
  color.green = native.green * (1.0f + light + 0.05f * dryness - 0.02f * wetness);
  color.blue = native.blue * (1.0f + light + 0.14f * dryness - 0.2f * wetness);
  // Bare ground shows the beds too.
  precise Real bed = readInput(at, strataInput) * (1.0f - growth);
  precise Real paler = 0.2f * bed;
  precise Real redder = -0.11f * bed;
  return toned(color, paler, redder);
}

KERNEL void run(CONTEXT) {
  precise Real beach = readInput(at, coverInput);
  precise Real gravel = readInput(at, coverInput + 1);
  precise Real rock = readInput(at, coverInput + 2);
  precise Real scree = readInput(at, coverInput + 3);
  precise Real snow = readInput(at, coverInput + 4);
  precise Real left = 1.0f - snow;
  precise Real screeWeight = left * scree;
  left = left - screeWeight;
  precise Real rockWeight = left * rock;
  left = left - rockWeight;
  precise Real gravelWeight = left * gravel;
  left = left - gravelWeight;
  precise Real beachWeight = left * beach;
  left = left - beachWeight;
  UNROLL for (int m = 2; m < 6; ++m) {
    precise Real weight = readInput(at, m) * left;
    if (m == 5) weight = weight + beachWeight;
    writeOutput(at, m, tamed(weight));
  }
  writeOutput(at, 6, tamed(rockWeight));
  writeOutput(at, 7, snow);
  writeOutput(at, 8, tamed(screeWeight));
  writeOutput(at, 9, tamed(gravelWeight));

  precise Real broad = readInput(at, broadInput);
  precise Real fine = readInput(at, fineInput);
  precise Real bed = readInput(at, strataInput);
  precise Real damp = maxOf(readInput(at, lushInput), 0.0f);
  precise Rgb stone = unpackRgb(args.rockColor);
  precise Rgb color = plantColor(WITH_CONTEXT);
  precise Real bleached = 0.05f * fine;
  precise Real golden = 0.03f * broad;
  color = lerpRgb(color, toned(unpackRgb(args.beachColor), bleached, golden), beach);
  precise Real washed = 0.12f + 0.15f * fine;
  color = lerpRgb(color, toned(stone, washed, 0.04f), gravel);
  precise Real stain = 0.24f * bed + 0.2f * fine + 0.14f * broad - 0.16f * damp - 0.06f;
  precise Real rust = 0.1f * broad - 0.08f * bed;
  color = lerpRgb(color, toned(stone, stain, rust), rock);
  precise Real dust = 0.13f + 0.1f * fine + 0.1f * broad;
  color = lerpRgb(color, toned(stone, dust, 0.02f), scree);
  color = lerpRgb(color, unpackRgb(args.snowColor), snow);

  precise Real biome = readInput(at, 0);
  Mask wet = toBits(biome) < lastWaterBiome + 1u;
  precise Real stones = rockWeight + screeWeight;
  precise Real own = select(beach > 0.5f, beachBiome, biome);
  own = select(snow > 0.5f, snowBiome, select(stones > 0.5f, rockBiome, own));
  writeOutput(at, 0, select(wet, biome, own));
  writeOutput(at, 1, select(wet, readInput(at, 1), packRgb(color)));
}
