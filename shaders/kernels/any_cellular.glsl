// The noise of cellular.glsl under any transform, with its derivative. The variants are the same.

#include "lib/lattice_2d.glsl"

const uint nearestDistance = 0u;
const uint secondDistance = 1u;
const uint cellValue = 3u;

KERNEL Vector chosen(Mask mask, Vector yes, Vector no) {
  return planar(select(mask, yes.along[0], no.along[0]), select(mask, yes.along[1], no.along[1]));
}

KERNEL Signal lengthOf(Vector offset) {
  precise Real squared = dotOf(offset, offset);
  precise Real factor = inverseRoot(maxOf(squared, 1e-30f));
  precise Real value = squared * factor;
  return makeSignal(value, scaled(offset, factor));
}

KERNEL Signal basis(CONTEXT, Level level, Place place) {
  precise Vector nearest = filled(4.0f);
  precise Vector second = nearest;
  precise Real nearestSquare = 32.0f;
  precise Real secondSquare = 32.0f;
  precise Real value = 0.0f;
  for (int j = -1; j <= 1; ++j) {
    UNROLL for (int k = -1; k <= 1; ++k) {
      precise Vector steps = planar(float(k), float(j));
      Bits hash = fullHash(pointKey(WITH_CONTEXT, level, stepped(place.cell, steps)), 0u);
      precise Vector stray = planar(signedUnit(hash & 0xFFFF0000u), signedUnit(hash << 16));
      precise Vector point = plus(plus(steps, filled(0.5f)), scaled(stray, args.jitter));
      precise Vector offset = minus(place.fraction, point);
      precise Real squared = dotOf(offset, offset);
      Mask isNearest = squared < nearestSquare;
      second = chosen(isNearest, nearest, chosen(squared < secondSquare, offset, second));
      nearest = chosen(isNearest, offset, nearest);
      value = select(isNearest, signedUnit(hash * keyStepU), value);
      secondSquare = minOf(secondSquare, maxOf(nearestSquare, squared));
      nearestSquare = minOf(nearestSquare, squared);
    }
  }
  if (args.variant == cellValue) return makeSignal(value, filled(0.0f));
  if (args.variant == nearestDistance) return lengthOf(nearest);
  if (args.variant == secondDistance) return lengthOf(second);
  return added(lengthOf(second), multiplied(lengthOf(nearest), makeSignal(-1.0f, filled(0.0f))));
}

#include "lib/lattice_fractal.glsl"
