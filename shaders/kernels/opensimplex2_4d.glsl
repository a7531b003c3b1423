// K.jpg's OpenSimplex2 in 4D, with the continuous R² = 1/2. Five copies of the lattice A4, a fifth
// of the main diagonal apart, make up A4*, and a walk from copy to copy finds one point on each. A
// point is named by five times its coordinates.

#include "lib/lattice_4d.glsl"

KERNEL Signal basis(CONTEXT, Level level, Place place) {
  Cell home;
  UNROLL for (int i = 0; i < axisCount; ++i) home.index[i] = place.cell.index[i] * 5u;
  precise Real diagonal = sumOf(place.fraction) * 1.25f;
  precise Vector fifths = filled(floorOf(diagonal));

  precise Signal sum = silence();
  for (int copy = 0; copy < 5; ++copy) {
    // The nearest corner of the simplex that starts here is its origin, or one step along an axis.
    precise Vector from = minus(place.fraction, scaled(fifths, 0.2f));
    precise Real originShare = 1.0f - sumOf(from);
    precise Real most =
        maxOf(maxOf(from.along[0], from.along[1]), maxOf(from.along[2], from.along[3]));
    Mask undecided = most >= originShare;
    UNROLL for (int i = 0; i < axisCount; ++i) {
      Mask steps = undecided && from.along[i] >= most;
      fifths.along[i] = fifths.along[i] + select(steps, 5.0f, 0.0f);
      undecided = undecided && !steps;
    }
    precise Vector offset = skewed(minus(place.fraction, scaled(fifths, 0.2f)), 0.309016994f);
    precise Real room = roomWithin(0.5f, offset);
    if (anyLane(room > 0.0f))
      sum = withPoint(sum, gradientAt(WITH_CONTEXT, level, stepped(home, fifths)), offset, room);
    fifths = minus(fifths, filled(1.0f));
  }
  return sum;
}

#include "lib/lattice_fractal.glsl"
