// Vectors, lattice points and sums of kernels, in the `axisCount` dimensions that the including
// basis has declared. Offsets and slopes are measured on the lattice's axes before skewing, which
// are square to each other.

#include "lib/lattice_hash.glsl"
#include "lib/lattice_args.glsl"
#include "lib/sine.glsl"

struct Vector {
  Real along[axisCount];
};

struct Cell {
  Bits index[axisCount];
};

struct Place {
  Cell cell;
  Vector fraction;
};

// A value with its analytic derivative, which costs nothing where it is not used.
struct Signal {
  Real value;
  Vector slope;
};

// Which octave is being worked out, and whether its cells repeat.
struct Level {
  int octave;
  bool wraps;
};

KERNEL Vector filled(Real value) {
  precise Vector result;
  UNROLL for (int i = 0; i < axisCount; ++i) result.along[i] = value;
  return result;
}

KERNEL Vector scaled(Vector a, Real factor) {
  precise Vector result;
  UNROLL for (int i = 0; i < axisCount; ++i) result.along[i] = a.along[i] * factor;
  return result;
}

KERNEL Vector plus(Vector a, Vector b) {
  precise Vector result;
  UNROLL for (int i = 0; i < axisCount; ++i) result.along[i] = a.along[i] + b.along[i];
  return result;
}

KERNEL Vector minus(Vector a, Vector b) {
  precise Vector result;
  UNROLL for (int i = 0; i < axisCount; ++i) result.along[i] = a.along[i] - b.along[i];
  return result;
}

KERNEL Real dotOf(Vector a, Vector b) {
  precise Real sum = a.along[0] * b.along[0];
  UNROLL for (int i = 1; i < axisCount; ++i) sum = sum + a.along[i] * b.along[i];
  return sum;
}

KERNEL Real sumOf(Vector a) {
  precise Real sum = a.along[0];
  UNROLL for (int i = 1; i < axisCount; ++i) sum = sum + a.along[i];
  return sum;
}

// Stretches the main diagonal: adds `amount` times the sum of the components to each.
KERNEL Vector skewed(Vector a, float amount) {
  precise Real shift = sumOf(a) * amount;
  return plus(a, filled(shift));
}

// `steps` holds whole numbers.
KERNEL Cell stepped(Cell cell, Vector steps) {
  Cell result;
  UNROLL for (int i = 0; i < axisCount; ++i) {
    result.index[i] = cell.index[i] + toBits(steps.along[i]);
  }
  return result;
}

KERNEL uint keyStep(int axis) {
  return axis == 0 ? keyStepU : axis == 1 ? keyStepV : axis == 2 ? 0x2C1B3C6Du : 0xB55A4F09u;
}

// What quickHash() and fullHash() take. Points a period apart have the same key.
KERNEL Bits pointKey(CONTEXT, Level level, Cell point) {
  Bits key = 0u;
  UNROLL for (int j = 0; j < axisCount; ++j) {
    Bits index = point.index[j];
    if (level.wraps) {
      index = 0u;
      UNROLL for (int i = 0; i < axisCount; ++i) {
        index = index + point.index[i] * args.repeatRows[j * maxAxes + i];
      }
      if (j < 2) index = repeated(index, args.octaves[level.octave].repeats[j]);
    }
    key = key ^ (index * keyStep(j));
  }
  return key;
}

KERNEL Bits pointHash(CONTEXT, Level level, Cell point) {
  return quickHash(pointKey(WITH_CONTEXT, level, point), 0u);
}

KERNEL Signal makeSignal(Real value, Vector slope) {
  precise Signal signal;
  signal.value = value;
  signal.slope = slope;
  return signal;
}

KERNEL Signal silence() {
  return makeSignal(0.0f, filled(0.0f));
}

KERNEL Signal added(Signal a, Signal b) {
  precise Real value = a.value + b.value;
  return makeSignal(value, plus(a.slope, b.slope));
}

KERNEL Signal multiplied(Signal a, Signal b) {
  precise Real value = a.value * b.value;
  return makeSignal(value, plus(scaled(a.slope, b.value), scaled(b.slope, a.value)));
}

// The divisor must be above 1e-30.
KERNEL Signal divided(Signal a, Signal divisor) {
  precise Real factor = reciprocal(divisor.value);
  precise Real value = a.value * factor;
  return makeSignal(value, scaled(minus(a.slope, scaled(divisor.slope, value)), factor));
}

// The plane through a lattice point: g·d.
KERNEL Signal incline(Vector gradient, Vector offset) {
  return makeSignal(dotOf(gradient, offset), gradient);
}

// R² − |d|².
KERNEL Real roomWithin(float squaredRadius, Vector offset) {
  precise Real room = squaredRadius - dotOf(offset, offset);
  return room;
}

// max(0, room)².
KERNEL Signal dome(Vector offset, Real room) {
  precise Real kept = maxOf(room, 0.0f);
  precise Real value = kept * kept;
  precise Real fall = kept * -4.0f;
  return makeSignal(value, scaled(offset, fall));
}

// Adds max(0, room)⁴ · (g·d), the term of simplex noise.
KERNEL Signal withPoint(Signal sum, Vector gradient, Vector offset, Real room) {
  precise Signal falloff = dome(offset, room);
  return added(sum, multiplied(multiplied(falloff, falloff), incline(gradient, offset)));
}

// The unit vector, east and north, that crosses the grain.
KERNEL Gradient acrossGrain(CONTEXT) {
  precise Real turns = args.grainTurns;
  if (args.grainInput >= 0) turns = turns + readInput(at, args.grainInput) * 2.77777778e-3f;
  precise Gradient across;
  across.x = cosineOfTurns(turns);
  across.y = -sineOfTurns(turns);
  return across;
}
