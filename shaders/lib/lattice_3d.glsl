// What the 3D bases share: the body-centred cubic lattice, as two cubic ones half a cell apart, and
// K.jpg's 48 gradients. A point is named by twice its coordinates, which are odd on the second
// copy.

const int axisCount = 3;
#include "lib/lattice_space.glsl"

// Three quarters of a hash has 0 to 11 in its top four bits, and three signs below them.
KERNEL Vector gradientAt(CONTEXT, Level level, Cell point) {
  Bits pick = pickOf24(pointHash(WITH_CONTEXT, level, point));
  precise Vector gradient;
  gradient.along[0] = flipSign(lookup16(args.gradientsU, pick >> 28), pick << 4);
  gradient.along[1] = flipSign(lookup16(args.gradientsV, pick >> 28), pick << 5);
  gradient.along[2] = flipSign(lookup16(args.gradientsW, pick >> 28), pick << 6);
  return gradient;
}

// A lattice point, and the way from it to the sample.
struct Sighting {
  Cell point;
  Vector offset;
};

KERNEL Sighting nearestOnCopy(Place place, int copy) {
  precise Sighting nearest;
  UNROLL for (int i = 0; i < axisCount; ++i) {
    Bits doubled = place.cell.index[i] << 1;
    precise Real fraction = place.fraction.along[i];
    if (copy == 0) {
      precise Real fromNext = fraction - 1.0f;
      nearest.point.index[i] = select(fraction < 0.5f, doubled, doubled + 2u);
      nearest.offset.along[i] = select(fraction < 0.5f, fraction, fromNext);
    } else {
      nearest.point.index[i] = doubled + 1u;
      nearest.offset.along[i] = fraction - 0.5f;
    }
  }
  return nearest;
}

// Where the mask is set, the next point of the same copy along an axis, on the sample's side.
KERNEL Sighting nextAlong(Sighting from, int axis, Mask moves) {
  precise Real before = from.offset.along[axis];
  precise Real after = before - flipSign(1.0f, asBits(before));
  Bits index = from.point.index[axis];
  precise Sighting next = from;
  next.offset.along[axis] = select(moves, after, before);
  next.point.index[axis] = select(moves, index + select(before < 0.0f, 0u - 2u, 2u), index);
  return next;
}

KERNEL Signal withSighting(CONTEXT, Level level, Signal sum, Sighting seen, float squaredRadius) {
  return withPoint(sum, gradientAt(WITH_CONTEXT, level, seen.point), seen.offset, squaredRadius);
}
