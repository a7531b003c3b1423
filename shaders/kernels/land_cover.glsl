// Where the land itself decides what lies on it. Outputs, each from 0 to 1 and lying over those
// before: beach, gravel, rock, scree and snow. Then how lush it is, from −1 to 1, and the slope.

const int heightInput = 0;
const int heightEastInput = 1;
const int heightNorthInput = 2;
const int riverInput = 3;
const int ridgeInput = 4;
const int sedimentInput = 5;
const int flowInput = 6;
const int outcropInput = 7;
const int screeInput = 8;
const int snowInput = 9;
const int temperatureInput = 10;
// The share of the surroundings that is sea.
const int seaInput = 11;
// Within ±1: one of broad patches, and one of fine.
const int broadInput = 12;
const int fineInput = 13;

struct Args {
  float inverseTapStep;
  float seaLevel;
  float inverseBeachHeight;
  float inverseRockSlope;
  float snowTemperature;
  // 1 if a layer has laid the snow, and 0 if the cold decides.
  float hasSnow;
};
BIND_ARGS

KERNEL void run(CONTEXT) {
  precise Real height = readInput(at, heightInput);
  precise Real east = (readInput(at, heightEastInput) - height) * args.inverseTapStep;
  precise Real north = (readInput(at, heightNorthInput) - height) * args.inverseTapStep;
  precise Real slope = squareRoot(squaredNorm(tamed(east), tamed(north)));
  precise Real ridge = clampTo(readInput(at, ridgeInput), -1.0f, 1.0f);
  precise Real river = saturate(readInput(at, riverInput));
  precise Real broad = readInput(at, broadInput);
  precise Real fine = readInput(at, fineInput);
  precise Real outcrop = saturate(readInput(at, outcropInput));
  // 0 where trees give out, and 1 where nothing grows.
  precise Real chill = readInput(at, temperatureInput) + 4.0f * broad + 2.0f * fine;
  precise Real barren = ramp(chill, -2.0f, -0.16f);

  precise Real low = 1.0f - (height - args.seaLevel) * args.inverseBeachHeight + 0.5f * fine + 0.4f * broad;
  precise Real seaside = 100.0f * readInput(at, seaInput) - 2.0f;
  precise Real shore = smoothRamp(minOf(low, seaside), -0.15f, 3.3f);
  precise Real stony = smoothRamp(slope, 0.2f, 5.0f);

  precise Real wash = ramp(readInput(at, flowInput), 0.01f, 12.0f) * ramp(slope, 0.12f, 4.0f);
  precise Real bank = river + 0.25f * fine;
  precise Real washed = wash * (0.35f + barren) + 0.6f * fine;
  precise Real bars = smoothRamp(bank, 0.78f, 6.0f) * ramp(river, 0.5f, 5.0f);
  precise Real dryBeds = smoothRamp(washed, 0.45f, 3.0f) * ramp(wash, 0.0f, 4.0f);
  precise Real shingle = shore * stony;
  precise Real gravel = maxOf(maxOf(bars, dryBeds), shingle);

  // Turf clings to the ledges of an outcrop, unless it is too cold.
  precise Real bare = 0.75f * slope * args.inverseRockSlope + 0.4f * outcrop + 0.42f * barren +
                      0.1f * ridge + 0.2f * fine + 0.25f * broad;
  precise Real rock = smoothRamp(bare, 0.92f, 6.0f);
  precise Real loose = barren * (0.9f - 0.5f * ridge) + 0.7f * fine + 0.3f * slope;
  precise Real scree = saturate(readInput(at, screeInput)) * (0.75f + barren + 1.2f * fine + 0.8f * broad);
  precise Real shattered = smoothRamp(loose, 0.55f, 3.0f) * ramp(barren, 0.0f, 4.0f) * (1.0f - rock);
  scree = maxOf(smoothRamp(scree, 0.3f, 2.5f), shattered);

  precise Real frost = (args.snowTemperature - chill) * 0.3f - 0.4f * ridge;
  precise Real lying = lerp(smoothRamp(frost, -0.2f, 2.5f), readInput(at, snowInput), args.hasSnow);
  precise Real slides = slope + 0.4f * fine;
  precise Real snow = saturate(lying) * (1.0f - smoothRamp(slides, 1.05f, 2.8f));

  precise Real lush = 1.2f * river + 0.6f * readInput(at, sedimentInput) - 0.55f * ridge +
                      0.3f * ramp(readInput(at, flowInput), 0.0f, 20.0f) -
                      0.35f * clampTo(north, -0.8f, 0.8f) + 0.9f * broad - 0.1f;
  writeOutput(at, 0, tamed(shore));
  writeOutput(at, 1, tamed(gravel));
  writeOutput(at, 2, tamed(rock));
  writeOutput(at, 3, tamed(scree));
  writeOutput(at, 4, tamed(snow));
  writeOutput(at, 5, tamed(clampTo(lush, -1.0f, 1.0f)));
}
