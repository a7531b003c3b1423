// Where cells are many rows tall, the four gradients are kept until a lane comes nearer to other
// points.

#include "engine/kernel/grid/skewed_lattice.inl"

inline constexpr uint leastRowsPerCell = 128;

template <bool folded>
KERNEL void addPartByPart(const Keyed& column, const Octave& octave, const RowStage& stage,
                          int rowCount, Strip strip) {
  for (int row = 0; row < rowCount;) {
    Keyed point = pointOnRow(column, stage, row);
    const Leaning first = leaningOf(point);
    const Gradients gradients = gradientsFor(point, first);
    Leaning lean = first;
    Bits turned = 0U;
    Keyed previous;
    do {
      accumulate<folded>(strip, sumOfPoints(lean, gradients) * octave.scale, octave);
      if (++row == rowCount) return;
      previous = point;
      point.fractionU = column.fractionU + stage.fractionU[row];
      point.fractionV = column.fractionV + stage.fractionV[row];
      lean = leaningOf(point);
      // The top bit tells of a change of sign, or of a fraction that has wrapped.
      turned = (asBits(lean.outward) ^ asBits(first.outward)) |
               (asBits(lean.towardU) ^ asBits(first.towardU)) |
               (asBits(lean.towardV) ^ asBits(first.towardV)) |
               (previous.fractionU ^ point.fractionU) | (previous.fractionV ^ point.fractionV);
    } while (!anyLane(!((turned >> 31) == 0U)));
  }
}

template <bool folded>
KERNEL void addOctave(const Site& /*at*/, const Args& /*args*/, const Octave octave,
                      const Lattice& term, const RowStage& stage, int rowCount, Strip strip) {
  const Keyed column = keyed(withOffset(term, octave));
  if (creepsDown(stage, rowCount, leastRowsPerCell)) {
    addPartByPart<folded>(column, octave, stage, rowCount, strip);
  } else {
    addEachRow<folded>(column, octave, stage, rowCount, strip);
  }
}

#include "engine/kernel/grid/fractal.inl"

inline void runGrid(const Batch& batch, const Args& args) {
  runFractal(batch, args);
}
