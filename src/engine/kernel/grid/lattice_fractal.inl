// The grid path of the bases that take any lattice transform. The wide multiplies happen once for
// each column and row, and the derivative and the period's hash are compiled out.

struct RowTerms {
  uint cells[axisCount][maxBatchRows];
  uint fractions[axisCount][maxBatchRows];
};

inline void addOctave(const Batch& batch, const Args& args, int octave, int count) {
  const bool isLast = octave + 1 == count;
  const Real start = args.octaves[count - 1].finerMean;
  const Axis* axes = args.octaves[octave].axes;
  RowTerms rows;
  for (int row = 0; row < batch.endRow - batch.firstRow; row += laneCount) {
    for (int i = 0; i < axisCount; ++i) {
      const Wide term = termFromY(rowPositions(batch, batch.firstRow + row), axes[i]);
      storeLanes(term.high, rows.cells[i] + row);
      storeLanes(term.low, rows.fractions[i] + row);
    }
  }

  for (int column = batch.firstColumn; column < batch.endColumn; column += laneCount) {
    Site at{&batch, column, batch.firstRow};
    Wide columns[axisCount];
    UNROLL for (int i = 0; i < axisCount; ++i) columns[i] = termFromX(positionX(at), axes[i]);
    for (int row = 0; at.row < batch.endRow; ++row, ++at.row) {
      Place place;
      UNROLL for (int i = 0; i < axisCount; ++i) {
        const Wide both = addWide(columns[i], makeWide(rows.cells[i][row], rows.fractions[i][row]));
        place.cell.index[i] = both.high;
        place.fraction.along[i] = fractionOf(both.low);
      }
      const Real share = normalised(at, args, basis(at, args, {octave, false}, place).value);
      const Real before = octave == 0 ? start : loadLanes(address(at, batch.outputs[0]));
      const Real sum = before + octaveSignal(at, args, octave, share);
      writeOutput(at, 0, isLast ? tamed(sum) : sum);
    }
  }
}

inline void runGrid(const Batch& batch, const Args& args) {
  if ((args.warped | args.wraps | args.damped | args.differentiates) != 0U) {
    return runEachSite(batch, args);
  }
  const int count = visibleOctaves(Site{&batch, 0, 0}, args);
  for (int octave = 0; octave < count; ++octave) addOctave(batch, args, octave, count);
}
