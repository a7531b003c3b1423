// What the grid paths of bases on the simplex lattice share. The wide multiplies happen once for
// each column and row; a sample only adds the two terms.

#include "engine/kernel/grid/strip.inl"

inline constexpr bool isSkewed = true;

struct RowStage {
  uint keyU[maxBatchRows];
  uint fractionU[maxBatchRows];
  uint keyV[maxBatchRows];
  uint fractionV[maxBatchRows];
};

KERNEL void prepareRows(const Lattice& term, const Octave& /*octave*/, int row, RowStage& stage) {
  storeLanes(term.u.high * keyStepU, stage.keyU + row);
  storeLanes(term.u.low, stage.fractionU + row);
  storeLanes(term.v.high * keyStepV, stage.keyV + row);
  storeLanes(term.v.low, stage.fractionV + row);
}

KERNEL Keyed pointOnRow(const Keyed& column, const RowStage& stage, int row) {
  Keyed point;
  point.fractionU = column.fractionU + stage.fractionU[row];
  point.fractionV = column.fractionV + stage.fractionV[row];
  const Bits keyU = column.keyU + stage.keyU[row];
  const Bits keyV = column.keyV + stage.keyV[row];
  point.keyU = select(point.fractionU < column.fractionU, keyU + keyStepU, keyU);
  point.keyV = select(point.fractionV < column.fractionV, keyV + keyStepV, keyV);
  return point;
}

template <bool folded>
KERNEL void addEachRow(const Keyed& column, const Octave& octave, const RowStage& stage,
                       int rowCount, Strip strip) {
  for (int row = 0; row < rowCount; ++row) {
    accumulate<folded>(strip, simplexSum(pointOnRow(column, stage, row)) * octave.scale, octave);
  }
}
