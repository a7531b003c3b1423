// A Voronoi diagram by brute force. The table holds each site's x, y, red, green and blue.
// Outputs: the red, green and blue of a place, and the number of its nearest site.

const uint wordsPerSite = 5u;

struct Args {
  uint siteCount;
  // 0 for flat cells. Otherwise each site's colour has a weight of (nearest² / distance²) squared
  // this many times, less one.
  int sharpness;
  UniformWide origin;
};
BIND_ARGS

KERNEL Real squaredToSite(CONTEXT, Real x, Real y, uint site) {
  precise Real east = x - tableReal(at, site * wordsPerSite);
  precise Real north = y - tableReal(at, site * wordsPerSite + 1u);
  precise Real squared = squaredNorm(east, north) + 1e-6f;
  return squared;
}

KERNEL void run(CONTEXT) {
  precise Real x = metresFrom(args.origin, positionX(at));
  precise Real y = metresFrom(args.origin, positionY(at));
  precise Real least = 1e20f;
  Bits nearest = 0u;
  for (uint site = 0u; site < args.siteCount; ++site) {
    precise Real squared = squaredToSite(WITH_CONTEXT, x, y, site);
    nearest = select(squared < least, site, nearest);
    least = minOf(squared, least);
  }

  precise Real total = 0.0f;
  precise Real sums[3];
  UNROLL for (int k = 0; k < 3; ++k) sums[k] = 0.0f;
  for (uint site = 0u; site < args.siteCount; ++site) {
    precise Real weight = select(nearest == site, 1.0f, 0.0f);
    if (args.sharpness > 0) weight = least * reciprocal(squaredToSite(WITH_CONTEXT, x, y, site));
    for (int k = 1; k < args.sharpness; ++k) {
      weight = select(weight > 1e-6f, weight, 0.0f);
      weight = weight * weight;
    }
    total = total + weight;
    UNROLL for (int k = 0; k < 3; ++k) {
      sums[k] = sums[k] + weight * tableReal(at, site * wordsPerSite + 2u + uint(k));
    }
  }
  UNROLL for (int k = 0; k < 3; ++k) {
    precise Real level = sums[k] * reciprocal(total);
    writeOutput(at, k, level);
  }
  writeOutput(at, 3, toReal(nearest));
}
