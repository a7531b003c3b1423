// Biome (output 0) and colour (output 1) from height (input 0) and water level (input 1).

#include "lib/color.glsl"

struct HeightBand {
  // Where the band starts, and where its colour starts to show.
  float bottom;
  float fadeStart;
  float biome;
  uint color;
};

struct Args {
  float waterBiome;
  uint shallowColor;
  uint deepColor;
  float inverseHalfDepth;
  // Zero for hard edges.
  float inverseFadeWidth;
  int bandCount;
  HeightBand bands[32];
};
BIND_ARGS

KERNEL void run(CONTEXT) {
  precise Real height = readInput(at, 0);
  precise Real biome = args.bands[0].biome;
  precise Rgb color = unpackRgb(args.bands[0].color);
  for (int index = 1; index < args.bandCount; ++index) {
    HeightBand band = args.bands[index];
    Mask reached = height >= band.bottom;
    biome = select(reached, band.biome, biome);
    precise Real share = select(reached, 1.0f, 0.0f);
    if (args.inverseFadeWidth > 0.0f) share = ramp(height, band.fadeStart, args.inverseFadeWidth);
    color = lerpRgb(color, unpackRgb(band.color), share);
  }

  precise Real depth = readInput(at, 1) - height;
  Mask wet = depth > 0.0f;
  precise Rgb water = waterColor(unpackRgb(args.shallowColor), unpackRgb(args.deepColor), depth,
                                 args.inverseHalfDepth);
  writeOutput(at, 0, select(wet, args.waterBiome, biome));
  writeOutput(at, 1, select(wet, packRgb(water), packRgb(color)));
}
