// Where cells are many rows tall, the gradients at a cell's four corners are kept until a lane
// leaves it.

#include "engine/kernel/grid/skewed_lattice.inl"

// With fewer rows to a cell, hashing four corners now and then costs more than three every time.
inline constexpr uint leastRowsPerCell = 32;

// Whether each row lies a little below the one before, so that a fraction rises only in a new cell.
inline bool creepsDown(const uint* keys, const uint* fractions, uint keyStep, int rowCount) {
  uint faults = 0;
  for (int row = 1; row < rowCount; ++row) {
    const uint fall = fractions[row - 1] - fractions[row];
    const uint borrow = fractions[row] > fractions[row - 1] ? keyStep : 0;
    faults |= fall / (~0U / leastRowsPerCell + 1) | (keys[row - 1] - borrow - keys[row]);
  }
  return faults == 0;
}

template <bool folded>
KERNEL void addCellByCell(const Keyed& column, const Octave& octave, const RowStage& stage,
                          int rowCount, Strip strip) {
  for (int row = 0; row < rowCount;) {
    Keyed point = pointOnRow(column, stage, row);
    const Gradient low = gradientAt(point.keyU, point.keyV);
    const Gradient high = gradientAt(point.keyU + keyStepU, point.keyV + keyStepV);
    const Gradient above = gradientAt(point.keyU, point.keyV + keyStepV);
    const Gradient below = gradientAt(point.keyU + keyStepU, point.keyV);
    Keyed previous;
    do {
      const Offset offset = offsetInCell(point);
      const Mask isAbove = isAboveDiagonal(offset);
      const Gradient third{select(isAbove, above.x, below.x), select(isAbove, above.y, below.y)};
      accumulate<folded>(strip, triangleSum(offset, low, high, third) * octave.scale, octave);
      if (++row == rowCount) return;
      previous = point;
      point.fractionU = column.fractionU + stage.fractionU[row];
      point.fractionV = column.fractionV + stage.fractionV[row];
    } while (
        !anyLane(previous.fractionU < point.fractionU || previous.fractionV < point.fractionV));
  }
}

template <bool folded>
KERNEL void addOctave(const Site& /*at*/, const Args& /*args*/, const Octave octave,
                      const Lattice& term, const RowStage& stage, int rowCount, Strip strip) {
  const Keyed column = keyed(withOffset(term, octave));
  if (creepsDown(stage.keyV, stage.fractionV, keyStepV, rowCount) &&
      creepsDown(stage.keyU, stage.fractionU, keyStepU, rowCount)) {
    addCellByCell<folded>(column, octave, stage, rowCount, strip);
  } else {
    addEachRow<folded>(column, octave, stage, rowCount, strip);
  }
}

#include "engine/kernel/grid/fractal.inl"

inline void runGrid(const Batch& batch, const Args& args) {
  runFractal(batch, args);
}
