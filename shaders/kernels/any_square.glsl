// Perlin and value noise under any transform, with a fade of any order, and their derivatives. At
// order 2 they give the noise of perlin.glsl and value.glsl, but for rounding.

#include "lib/lattice_2d.glsl"

// Variant 0 has the 8 classic gradients.
const uint fineDirections = 1u;
const uint fourDiagonals = 2u;
const uint valuesOnly = 3u;

// The integral of (x(1 − x))^k, scaled to reach 1, whose first k derivatives are 0 at both ends.
// Each order adds (x − ½)·C(2k, k)·(x(1 − x))^k to the last. The table holds C(2k, k) / C(2k − 2, k
// − 1).
KERNEL Signal fade(CONTEXT, Real share, int axis) {
  precise Real hump = share * (1.0f - share);
  precise Real term = 1.0f;
  precise Real terms = 0.0f;
  for (int k = 0; k < args.fadeOrder; ++k) {
    term = term * hump * tableReal(at, uint(k));
    term = select(term > 1e-12f, term, 0.0f);
    terms = terms + term;
  }
  precise Signal result = silence();
  result.value = share + (share - 0.5f) * terms;
  result.slope.along[axis] = term * float(2 * args.fadeOrder + 1);
  return result;
}

KERNEL Signal cornerSignal(CONTEXT, Level level, Place place, float east, float north) {
  precise Vector corner = planar(east, north);
  Bits hash = pointHash(WITH_CONTEXT, level, stepped(place.cell, corner));
  if (args.variant == valuesOnly) return makeSignal(signedUnit(hash), filled(0.0f));
  precise Gradient gradient;
  if (args.variant == fineDirections) {
    gradient = gradientOf24(hash);
  } else {
    gradient = gradientOf8(hash | (args.variant == fourDiagonals ? 0x20000000u : 0u));
  }
  return incline(pairedGradient(WITH_CONTEXT, gradient.x, gradient.y),
                 minus(place.fraction, corner));
}

KERNEL Signal blended(Signal from, Signal to, Signal share) {
  precise Real rise = to.value - from.value;
  return added(from, multiplied(makeSignal(rise, minus(to.slope, from.slope)), share));
}

KERNEL Signal basis(CONTEXT, Level level, Place place) {
  precise Signal eastward = fade(WITH_CONTEXT, place.fraction.along[0], 0);
  precise Signal south = blended(cornerSignal(WITH_CONTEXT, level, place, 0.0f, 0.0f),
                                 cornerSignal(WITH_CONTEXT, level, place, 1.0f, 0.0f), eastward);
  precise Signal north = blended(cornerSignal(WITH_CONTEXT, level, place, 0.0f, 1.0f),
                                 cornerSignal(WITH_CONTEXT, level, place, 1.0f, 1.0f), eastward);
  return blended(south, north, fade(WITH_CONTEXT, place.fraction.along[1], 1));
}

#include "lib/lattice_fractal.glsl"
