// Biome (output 0), colour (output 1) and surface materials (outputs 2 on) from climate and terrain.
//
// Materials follow K.jpg's blending surface patterns: each gets a score from the biomes here, blended
// across their borders, plus noise of its own, and the best score wins.

#include "lib/color.glsl"
#include "lib/sea.glsl"
#include "lib/whittaker.glsl"

const int heightInput = 0;
const int heightEastInput = 1;
const int heightNorthInput = 2;
const int waterInput = 3;
const int riverInput = 4;
const int inlandInput = 5;
const int temperatureInput = 6;
const int rainfallInput = 7;
const int ridgeInput = 8;
// Two noises, which each material mixes in its own way.
const int patchInput = 9;
// The share of the surroundings that is sea.
const int seaInput = 11;
const int sedimentInput = 12;

const int grassMaterial = 0;
const int forestMaterial = 1;
const int soilMaterial = 2;
const int sandMaterial = 3;
const int rockMaterial = 4;
const int snowMaterial = 5;
const int materialCount = 6;
// Those before rock depend on the biome.
const int coverCount = 4;

// Biome ids.
const uint oceanBiome = 0u;
const uint lakeBiome = 1u;
const uint riverBiome = 2u;
const uint beachBiome = 3u;
const uint rockBiome = 4u;
const uint snowBiome = 5u;
const uint firstClimateBiome = 6u;

struct Climate {
  uint color;
  float cover[coverCount];
};

struct Args {
  float inverseTapStep;
  float seaLevel;
  // Zero if the sea counts as being everywhere.
  uint findsSea;
  float beachHeight;
  float inverseBeachHeight;
  // Rise over run.
  float rockSlope;
  float inverseRockSlope;
  float snowTemperature;
  // Zero for hard borders.
  float inverseDegreeFade;
  float inverseCentimetreFade;
  float patchiness;
  float materialFade;
  float inverseHalfDepth;
  uint shallowColor;
  uint deepColor;
  uint lakeColor;
  uint riverColor;
  uint beachColor;
  uint rockColor;
  uint snowColor;
  uint soilColor;
  float patchMix[2 * materialCount];
  Climate climates[climateCount];
  Border borders[borderCount];
};
BIND_ARGS

KERNEL Margins climateMargins(CONTEXT) {
  precise Real temperature = readInput(at, temperatureInput);
  precise Real rainfall = readInput(at, rainfallInput);
  precise Margins margins;
  UNROLL for (int border = 0; border < borderCount; ++border) {
    precise Real along = border < desertBorder ? rainfall : temperature;
    precise Real across = border < desertBorder ? temperature : rainfall;
    precise Real limit = args.borders[border].first;
    for (int k = 0; k < args.borders[border].count; ++k) {
      Ramp part = args.borders[border].ramps[k];
      limit = limit + part.rise * ramp(along, part.start, part.inverseWidth);
    }
    margins.belowBorder[border] = limit - across;
  }
  margins.belowPolar = -10.0f - temperature;
  return margins;
}

// How far the ground is past the threshold of each special biome, from −1 to 1 or beyond.
struct Ground {
  Real beach;
  Real rock;
  Real snow;
};

KERNEL Ground readGround(CONTEXT) {
  precise Real height = readInput(at, heightInput);
  precise Real east = (readInput(at, heightEastInput) - height) * args.inverseTapStep;
  precise Real north = (readInput(at, heightNorthInput) - height) * args.inverseTapStep;
  precise Real slope = squareRoot(squaredNorm(east, north));
  precise Ground ground;
  ground.rock = (slope - args.rockSlope) * args.inverseRockSlope;
  ground.snow = (args.snowTemperature - readInput(at, temperatureInput)) * 0.3f;
  ground.beach = (args.seaLevel + args.beachHeight - height) * args.inverseBeachHeight;
  if (args.findsSea != 0u) {
    // A beach needs a fiftieth of its surroundings to be sea.
    precise Real seaside = 100.0f * readInput(at, seaInput) - 2.0f;
    ground.beach = minOf(ground.beach, seaside);
  }
  // Inland water has no beaches.
  ground.beach = ground.beach - 2.0f * saturate(readInput(at, riverInput));
  return ground;
}

KERNEL Real landBiome(Margins margins, Ground ground) {
  precise Shares winner = climateShares(margins, 0.0f, 0.0f);
  precise Real biome = float(firstClimateBiome);
  UNROLL for (int k = 1; k < climateCount; ++k) biome = biome + winner.of[k] * float(k);
  biome = select(ground.beach > 0.0f, float(beachBiome), biome);
  biome = select(ground.snow > 0.0f, float(snowBiome), biome);
  return select(ground.rock > 0.0f, float(rockBiome), biome);
}

struct Materials {
  Real of[materialCount];
};

// They sum to 1.
KERNEL Materials materialWeights(CONTEXT, Shares shares, Ground ground) {
  precise Materials scores;
  precise Real best = 0.0f;
  UNROLL for (int m = 0; m < coverCount; ++m) {
    scores.of[m] = 0.0f;
    UNROLL for (int k = 0; k < climateCount; ++k) {
      scores.of[m] = scores.of[m] + shares.of[k] * args.climates[k].cover[m];
    }
    best = maxOf(best, scores.of[m]);
  }
  // Trees keep to the shelter of gullies, and snow lies longer in them.
  precise Real exposed = clampTo(readInput(at, ridgeInput), -1.0f, 1.0f);
  scores.of[forestMaterial] = scores.of[forestMaterial] - 0.2f * exposed;
  // Floods keep their plains open.
  scores.of[forestMaterial] = scores.of[forestMaterial] - 0.55f * readInput(at, sedimentInput);
  precise Real beach = best + 1.5f * minOf(ground.beach, 0.6f);
  scores.of[sandMaterial] = maxOf(scores.of[sandMaterial], beach);
  scores.of[snowMaterial] = best + clampTo(ground.snow, -4.0f, 1.5f) - 0.3f * exposed;
  precise Real covered = maxOf(maxOf(best, beach), scores.of[snowMaterial]);
  scores.of[rockMaterial] = covered + 1.5f * minOf(ground.rock, 4.0f);

  best = -1e9f;
  UNROLL for (int m = 0; m < materialCount; ++m) {
    precise Real patchy = readInput(at, patchInput) * args.patchMix[2 * m] +
                          readInput(at, patchInput + 1) * args.patchMix[2 * m + 1];
    scores.of[m] = scores.of[m] + patchy * args.patchiness;
    best = maxOf(best, scores.of[m]);
  }
  precise Materials weights;
  precise Real total = 0.0f;
  UNROLL for (int m = 0; m < materialCount; ++m) {
    precise Real lead = (scores.of[m] - best) + args.materialFade;
    weights.of[m] = maxOf(lead, 0.0f) * maxOf(lead, 0.0f);
    total = total + weights.of[m];
  }
  precise Real inverseTotal = reciprocal(total);
  UNROLL for (int m = 0; m < materialCount; ++m) weights.of[m] = weights.of[m] * inverseTotal;
  return weights;
}

KERNEL Rgb addRgb(Rgb sum, Rgb color, Real weight) {
  precise Rgb result;
  result.red = sum.red + color.red * weight;
  result.green = sum.green + color.green * weight;
  result.blue = sum.blue + color.blue * weight;
  return result;
}

KERNEL Rgb landColor(CONTEXT, Shares shares, Materials weights, Ground ground) {
  precise Rgb native = unpackRgb(0u);
  UNROLL for (int k = 0; k < climateCount; ++k) {
    native = addRgb(native, unpackRgb(args.climates[k].color), shares.of[k]);
  }
  // Grass is a little lighter than its biome's colour, and forest darker.
  precise Real growth = weights.of[grassMaterial] * 1.13f + weights.of[forestMaterial] * 0.85f;
  precise Rgb color = addRgb(unpackRgb(0u), native, growth);
  color = addRgb(color, lerpRgb(native, unpackRgb(args.soilColor), 0.4f), weights.of[soilMaterial]);
  precise Real seaside = ramp(ground.beach, -1.0f, 1.5f);
  color = addRgb(color, lerpRgb(native, unpackRgb(args.beachColor), seaside), weights.of[sandMaterial]);
  color = addRgb(color, unpackRgb(args.rockColor), weights.of[rockMaterial]);
  return addRgb(color, unpackRgb(args.snowColor), weights.of[snowMaterial]);
}

KERNEL void run(CONTEXT) {
  precise Margins margins = climateMargins(WITH_CONTEXT);
  precise Ground ground = readGround(WITH_CONTEXT);
  precise Shares shares = climateShares(margins, args.inverseDegreeFade, args.inverseCentimetreFade);
  precise Materials weights = materialWeights(WITH_CONTEXT, shares, ground);
  UNROLL for (int m = 0; m < materialCount; ++m) writeOutput(at, 2 + m, tamed(weights.of[m]));

  precise Real depth = readInput(at, waterInput) - readInput(at, heightInput);
  Mask isRiver = readInput(at, riverInput) > 0.5f;
  Mask isLake = readInput(at, inlandInput) > 0.5f;
  if (args.findsSea != 0u) {
    isLake = isLake || isOffSeaLevel(readInput(at, waterInput), args.seaLevel);
  }
  Bits waterBiome = select(isRiver, riverBiome, select(isLake, lakeBiome, oceanBiome));
  Bits surface = select(isRiver, args.riverColor, select(isLake, args.lakeColor, args.shallowColor));
  precise Rgb water =
      waterColor(unpackRgb(surface), unpackRgb(args.deepColor), depth, args.inverseHalfDepth);

  Mask wet = depth > 0.0f;
  writeOutput(at, 0, select(wet, toReal(waterBiome), landBiome(margins, ground)));
  writeOutput(at, 1,
              select(wet, packRgb(water), packRgb(landColor(WITH_CONTEXT, shares, weights, ground))));
}
