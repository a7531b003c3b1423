// Gabor noise (Lagae et al., 2009) with K.jpg's variations: the weighted mean of waves, each with a
// random phase, from one kernel in each square cell or at each point of the triangular lattice.

#include "lib/lattice_2d.glsl"

const uint simplexPlacement = 1u;
const uint splineWave = 1u;
const uint noiseWave = 2u;

// Within ±1, and its derivative by turns.
struct Wave {
  Real level;
  Real rise;
};

// A parabola for each half of the sine.
KERNEL Wave splineAt(Real turns) {
  precise Real raised = turns + 0.5f;
  precise Real phase = turns - floorOf(raised);
  precise Wave wave;
  wave.level = phase * (8.0f - 16.0f * absOf(phase));
  wave.rise = 8.0f - 32.0f * absOf(phase);
  return wave;
}

// Perlin noise on a line, which is each kernel's own.
KERNEL Wave noiseAt(Real turns, Bits hash) {
  Bits key = toBits(floorOf(turns)) * keyStepU;
  precise Real share = turns - floorOf(turns);
  precise Real leftSlope = 2.0f * signedUnit(fullHash(key, hash));
  precise Real rightSlope = 2.0f * signedUnit(fullHash(key + keyStepU, hash));
  precise Real left = leftSlope * share;
  precise Real right = rightSlope * (share - 1.0f);
  precise Real eased = share * share * (3.0f - 2.0f * share);
  precise Wave wave;
  wave.level = lerp(left, right, eased);
  wave.rise = lerp(leftSlope, rightSlope, eased) + (right - left) * 6.0f * share * (1.0f - share);
  return wave;
}

KERNEL Wave waveAt(CONTEXT, Real turns, Bits hash) {
  if (args.wave == splineWave) return splineAt(turns);
  if (args.wave == noiseWave) return noiseAt(turns, hash);
  precise Wave wave;
  wave.level = sineOfTurns(turns);
  wave.rise = cosineOfTurns(turns) * 6.28318531f;
  return wave;
}

KERNEL Real tenBits(Bits bits) {
  precise Real share = toReal(bits & 1023u) * 9.765625e-4f;
  return share;
}

// A period stretches the lattice, and the normal of a stripe then stretches the opposite way.
KERNEL Vector grainOnLattice(CONTEXT, Level level) {
  precise Vector east;
  precise Vector north;
  UNROLL for (int i = 0; i < axisCount; ++i) {
    east.along[i] = args.octaves[level.octave].axes[i].east;
    north.along[i] = args.octaves[level.octave].axes[i].north;
  }
  precise Gradient across = acrossGrain(WITH_CONTEXT);
  precise Real eastward = across.x * dotOf(north, north);
  precise Real northward = across.y * dotOf(east, east);
  precise Vector normal = plus(scaled(east, eastward), scaled(north, northward));
  return scaled(normal, inverseRoot(dotOf(normal, normal)));
}

KERNEL Signal basis(CONTEXT, Level level, Place place) {
  precise Vector across = filled(0.0f);
  if (args.hasGrain != 0u) across = grainOnLattice(WITH_CONTEXT, level);
  bool onTriangles = args.variant == simplexPlacement;

  precise Signal sum = silence();
  precise Signal total = silence();
  for (int k = 0; k < (onTriangles ? 4 : 9); ++k) {
    int row = k < 3 ? -1 : k < 6 ? 0 : 1;
    precise Vector steps = planar(float(k - 3 * row - 4), float(row));
    if (onTriangles) steps = wideCorner(place.fraction, k);
    Bits hash = fullHash(pointKey(WITH_CONTEXT, level, stepped(place.cell, steps)), 0u);
    precise Vector offset = minus(place.fraction, steps);
    if (onTriangles) {
      offset = unskewed(offset);
    } else {
      // Within a quarter cell of the middle and reaching 1.25 cells, so 3×3 cells hold all that
      // count.
      precise Vector stray = scaled(planar(tenBits(hash), tenBits(hash >> 10)), 0.5f);
      offset = minus(offset, plus(stray, filled(0.25f)));
    }
    precise Signal weight = dome(offset, roomWithin(onTriangles ? 0.666666667f : 1.5625f, offset));
    if (!anyLane(weight.value > 0.0f)) continue;

    if (args.hasGrain == 0u) {
      precise Real bearing = signedUnit(hash * keyStepV);
      across = planar(cosineOfTurns(bearing), sineOfTurns(bearing));
    }
    precise Real turns = dotOf(offset, across) * args.stripes + tenBits(hash >> 22);
    precise Wave wave = waveAt(WITH_CONTEXT, turns, hash);
    precise Real rise = wave.rise * args.stripes;
    sum = added(sum, multiplied(weight, makeSignal(wave.level, scaled(across, rise))));
    total = added(total, weight);
  }
  return divided(sum, total);
}

#include "lib/lattice_fractal.glsl"
