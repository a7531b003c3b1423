// What the 3D bases share: the body-centred cubic lattice, as two cubic ones half a cell apart, and
// K.jpg's 48 gradients. A point is named by twice its coordinates, which are odd on the second
// copy.

const int axisCount = 3;
#include "lib/lattice_space.glsl"

// What a step of half a cell adds to a point's name. Unless cells repeat, names are hash keys already,
// which saves multiplying for each point.
KERNEL uint halfStep(Level level, int axis) {
  return level.wraps ? 1u : keyStep(axis);
}

// Three quarters of a hash has 0 to 11 in its top four bits, and three signs below them.
KERNEL Vector gradientAt(CONTEXT, Level level, Cell point) {
  Bits key = point.index[0] ^ point.index[1];
  Bits hash = level.wraps ? pointHash(WITH_CONTEXT, level, point) : quickHash(key, point.index[2]);
  Bits pick = pickOf24(hash);
  precise Vector gradient;
  gradient.along[0] = flipSign(lookup12(args.gradientsU, pick >> 28), pick << 4);
  gradient.along[1] = flipSign(lookup12(args.gradientsV, pick >> 28), pick << 5);
  gradient.along[2] = flipSign(lookup12(args.gradientsW, pick >> 28), pick << 6);
  return gradient;
}

// A lattice point, and the way from it to the sample.
struct Sighting {
  Cell point;
  Vector offset;
};

// The nearest or the farthest corner of one copy's cube around the sample.
KERNEL Sighting cubeCorner(Level level, Place place, int copy, bool nearest) {
  precise Sighting corner;
  UNROLL for (int i = 0; i < axisCount; ++i) {
    uint unit = halfStep(level, i);
    Bits origin = place.cell.index[i] * (2u * unit);
    precise Real fraction = place.fraction.along[i];
    precise Real fromNext = fraction - 1.0f;
    Mask isLow = fraction < 0.5f;
    if (copy == 0 && nearest) {
      corner.point.index[i] = select(isLow, origin, origin + 2u * unit);
      corner.offset.along[i] = select(isLow, fraction, fromNext);
    } else if (copy == 0) {
      corner.point.index[i] = select(isLow, origin + 2u * unit, origin);
      corner.offset.along[i] = select(isLow, fromNext, fraction);
    } else if (nearest) {
      corner.point.index[i] = origin + unit;
      corner.offset.along[i] = fraction - 0.5f;
    } else {
      corner.point.index[i] = origin + select(isLow, 0u - unit, 3u * unit);
      corner.offset.along[i] = fraction + select(isLow, 0.5f, -1.5f);
    }
  }
  return corner;
}

// Where the mask is set, one axis takes its place from another corner.
KERNEL Sighting movedToward(Sighting from, Sighting other, int axis, Mask moves) {
  precise Sighting next = from;
  next.offset.along[axis] = select(moves, other.offset.along[axis], from.offset.along[axis]);
  next.point.index[axis] = select(moves, other.point.index[axis], from.point.index[axis]);
  return next;
}

KERNEL Signal withSighting(CONTEXT, Level level, Signal sum, Sighting seen, Real room) {
  return withPoint(sum, gradientAt(WITH_CONTEXT, level, seen.point), seen.offset, room);
}
