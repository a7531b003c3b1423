// The chance that a place keeps its tree or rock. Inputs: the biome, the slope in degrees, the height,
// the water level, noise in [−1, 1], the layer's mask and the sediment.
// Output 0 ignores the mask, and output 1 obeys it.

const int mostBiomes = 32;

struct Args {
  float biomeWeights[mostBiomes];
  float density;
  float slopeLow;
  float slopeHigh;
  float patchiness;
};
BIND_ARGS

KERNEL void run(CONTEXT) {
  precise Real chance = 0.0f;
  Bits biome = toBits(readInput(at, 0));
  for (int k = 0; k < mostBiomes; ++k) chance = select(biome == uint(k), args.biomeWeights[k], chance);

  // It thins out over the last 5° inside each limit, unless that is level or sheer.
  precise Real slope = readInput(at, 1);
  if (args.slopeLow > 0.0f) chance = chance * ramp(slope, args.slopeLow, 0.2f);
  if (args.slopeHigh < 90.0f) chance = chance * ramp(slope, args.slopeHigh, -0.2f);

  // Floods clear trees, and bury rocks.
  chance = chance * (1.0f - 0.8f * saturate(readInput(at, 6)));

  precise Real inGrove = smoothRamp(readInput(at, 4), -0.3f, 2.0f);
  chance = chance * lerp(1.0f, inGrove, args.patchiness) * args.density;
  chance = select(readInput(at, 3) > readInput(at, 2), 0.0f, tamed(chance));
  precise Real masked = chance * saturate(readInput(at, 5));
  writeOutput(at, 0, chance);
  writeOutput(at, 1, tamed(masked));
}
