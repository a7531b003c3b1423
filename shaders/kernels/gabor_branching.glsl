// Branching gullies. Each octave follows a slope that includes the gullies before it, and leaves
// their ridges and creases alone. The scheme (fade target, stacked masks, steering by sign, ridge
// map) is Rune Skovbo Johansen's, after Clay John and Fewes.

#include "lib/lattice_hash.glsl"
#include "lib/gabor.glsl"

// Three pivots of one lattice row, as seen from a column.
struct PivotRow {
  Real east[3];
  // The squared reach less the square of `east`.
  Real room[3];
  Real north[3];
  Real phase[3];
};

struct Window {
  PivotRow rows[3];
};

KERNEL PivotRow makePivotRow(Wide u, Bits cellV, Octave octave) {
  precise Real fraction = fractionOf(u.low);
  precise PivotRow row;
  UNROLL for (int k = 0; k < 3; ++k) {
    precise Pivot pivot = makePivot(pivotHash(u.high + (uint(k) - 1u), cellV, octave));
    precise Real middle = float(k) - 0.5f;
    row.east[k] = fraction - middle - pivot.east;
    row.room[k] = squaredReach - row.east[k] * row.east[k];
    row.north[k] = pivot.north;
    row.phase[k] = pivot.phase;
  }
  return row;
}

KERNEL Window makeWindow(Wide u, Bits cellV, Octave octave) {
  precise Window window;
  UNROLL for (int j = 0; j < 3; ++j) {
    window.rows[j] = makePivotRow(u, cellV + (uint(j) - 1u), octave);
  }
  return window;
}

// The unit vector along the contour.
KERNEL Gradient acrossSlope(Real uphillEast, Real uphillNorth) {
  precise Real squared = squaredNorm(uphillEast, uphillNorth) + 1e-12f;
  precise Real inverseLength = inverseRoot(squared);
  precise Gradient across;
  across.x = -uphillNorth * inverseLength;
  across.y = uphillEast * inverseLength;
  return across;
}

KERNEL StripeSums stripesOf(CONTEXT, Gradient across, BY_REFERENCE(Window) window, Real fractionV,
                            int index) {
  precise Real turnsEast = across.x * cyclesPerCell;
  precise Real turnsNorth = across.y * cyclesPerCell;
  precise Real shift = readInput(at, 4) * args.octaves[index].turnsPerMetre;

  precise StripeSums sums = noStripes();
  UNROLL for (int j = 0; j < 3; ++j) {
    precise Real fromMiddle = fractionV - (float(j) - 0.5f);
    UNROLL for (int k = 0; k < 3; ++k) {
      precise Real north = fromMiddle - window.rows[j].north[k];
      precise Real room = window.rows[j].room[k] - north * north;
      // A pivot out of reach would add exactly nothing.
      if ((j == 1 && k == 1) || anyLane(room > 0.0f)) {
        precise Real phase = window.rows[j].phase[k] + shift;
        precise Real turns = window.rows[j].east[k] * turnsEast + north * turnsNorth + phase;
        sums = addStripe(sums, room, turns);
      }
    }
  }
  return sums;
}

KERNEL Erosion withStripe(CONTEXT, Erosion before, Gradient across, Stripe stripe, int index) {
  precise Real flank = absOf(stripe.sine);
  precise Real value = stripe.cosine * (1.0f - args.sharpness * flank);

  precise Erosion after;
  after.target = lerp(before.target, value, before.mask);
  after.change = before.change + args.octaves[index].amplitude * after.target;
  after.ridge = lerp(before.ridge, value, before.ridgeMask);

  // Steering by the sign alone makes tributaries meet at a fixed angle. The masks reach zero just
  // where the sign flips, so the surface does not tear.
  precise float steering = args.octaves[index].steering;
  precise float backward = -steering;
  precise Real turn = select(stripe.sine < 0.0f, backward, steering);
  after.uphillEast = before.uphillEast - turn * across.x;
  after.uphillNorth = before.uphillNorth - turn * across.y;
  precise Real onset = flank * 1.25f;
  precise Real onFlank = easeOut(onset);
  precise Real regrown = before.mask + args.recovery * before.mask * (1.0f - before.mask);
  precise Real mask = minOf(regrown, 1.0f) * onFlank;
  precise Real ridgeMask = before.ridgeMask * onFlank;
  after.mask = select(mask > 1e-9f, mask, 0.0f);
  after.ridgeMask = select(ridgeMask > 1e-9f, ridgeMask, 0.0f);
  return after;
}

KERNEL void finishBranching(CONTEXT, Erosion erosion) {
  precise Real ridge = erosion.ridge * (1.0f - erosion.ridgeMask);
  finishErosion(WITH_CONTEXT, erosion, ridge);
}

KERNEL void run(CONTEXT) {
  precise Erosion erosion = startErosion(WITH_CONTEXT);
  int count = anyLane(isEroded(WITH_CONTEXT)) ? visibleOctaves(WITH_CONTEXT) : 0;
  for (int index = 0; index < count; ++index) {
    Octave octave = args.octaves[index];
    Wide v = latticeV(positionY(at), octave);
    precise Window window = makeWindow(latticeU(positionX(at), octave), v.high, octave);
    precise Gradient across = acrossSlope(erosion.uphillEast, erosion.uphillNorth);
    precise StripeSums sums = stripesOf(WITH_CONTEXT, across, window, fractionOf(v.low), index);
    erosion = withStripe(WITH_CONTEXT, erosion, across, normalisedStripe(sums, args.softness), index);
  }
  finishBranching(WITH_CONTEXT, erosion);
}
