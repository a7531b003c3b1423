// Raises or flattens input 0 around a point or a line. Input 1 is noise that roughens the outline.

struct Args {
  UniformWide centerX;
  UniformWide centerY;
  // From the centre to the line's other end, and 1 / the square of that, or zero for a point.
  float runEast;
  float runNorth;
  float inverseSquaredRun;
  uint flattens;
  float radius;
  // 1 / the distance over which the shape dies away.
  float inverseFalloff;
  float elevation;
};
BIND_ARGS

KERNEL void run(CONTEXT) {
  precise Real east = metresFrom(args.centerX, positionX(at));
  precise Real north = metresFrom(args.centerY, positionY(at));
  precise Real along = (east * args.runEast + north * args.runNorth) * args.inverseSquaredRun;
  east = east - saturate(along) * args.runEast;
  north = north - saturate(along) * args.runNorth;
  precise Real away = squareRoot(squaredNorm(east, north));
  precise Real stretch = 1.0f + readInput(at, 1);

  precise Real height = readInput(at, 0);
  precise Real shaped;
  if (args.flattens != 0u) {
    precise Real beyond = (away - args.radius) * stretch;
    precise Real kept = smoothRamp(beyond, 0.0f, args.inverseFalloff);
    shaped = select(kept < 1.0f, lerp(args.elevation, height, kept), height);
  } else {
    // Concave flanks under a summit that is round only at the very top.
    precise Real share = away * stretch * args.inverseFalloff;
    precise Real rounded = squareRoot(squaredNorm(minOf(share, 2.0f), 0.15f));
    precise Real left = 1.0f - ramp(rounded, 0.15f, 1.16118742f);
    shaped = height + args.elevation * left * left;
  }
  writeOutput(at, 0, tamed(shaped));
}
