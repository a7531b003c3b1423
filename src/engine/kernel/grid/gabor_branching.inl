// Down a strip of columns, an octave's pivots are hashed only when the rows pass into another
// lattice row. Rows go in short runs, so that their states stay in the first-level cache. Each
// stage is one long chain of operations, so it has a loop to itself, in which rows overlap.

// Wide vectors take fewer, to keep to the library's share of the stack.
inline constexpr int rowsPerRun = laneCount > 8 ? 16 : 32;

struct RowRun {
  int firstRow = 0;
  int rowCount = 0;
  uint cells[maxOctaves][rowsPerRun];
  float fractions[maxOctaves][rowsPerRun];
};

inline void erodeStrip(const Batch& batch, const Args& args, int column, const RowRun& rows,
                       int octaveCount) {
  Erosion states[rowsPerRun];
  int eroded[rowsPerRun];
  int erodedCount = 0;
  for (int row = 0; row < rows.rowCount; ++row) {
    const Site at{&batch, column, rows.firstRow + row};
    if (anyLane(isEroded(at, args))) {
      states[erodedCount] = startErosion(at, args);
      eroded[erodedCount++] = row;
    } else {
      writeOutput(at, 0, tamed(readInput(at, 0)));
      writeOutput(at, 1, 0.0F);
    }
  }
  if (erodedCount == 0) return;

  const Site top{&batch, column, rows.firstRow};
  for (int index = 0; index < octaveCount; ++index) {
    const Octave& octave = args.octaves[index];
    const Wide u = latticeU(positionX(top), octave);
    uint loaded = rows.cells[index][eroded[0]];
    Window window = makeWindow(u, loaded, octave);
    Gradient across[rowsPerRun];
    StripeSums sums[rowsPerRun];
    Stripe stripes[rowsPerRun];
    for (int k = 0; k < erodedCount; ++k)
      across[k] = acrossSlope(states[k].uphillEast, states[k].uphillNorth);
    for (int k = 0; k < erodedCount; ++k) {
      const int row = eroded[k];
      const uint cell = rows.cells[index][row];
      if (cell + 1 == loaded) {
        window.rows[2] = window.rows[1];
        window.rows[1] = window.rows[0];
        window.rows[0] = makePivotRow(u, cell - 1, octave);
      } else if (cell != loaded) {
        window = makeWindow(u, cell, octave);
      }
      loaded = cell;
      const Site at{&batch, column, rows.firstRow + row};
      sums[k] = stripesOf(at, args, across[k], window, rows.fractions[index][row], index);
    }
    for (int k = 0; k < erodedCount; ++k) stripes[k] = normalisedStripe(sums[k], args.softness);
    for (int k = 0; k < erodedCount; ++k)
      states[k] = withStripe(top, args, states[k], across[k], stripes[k], index);
  }
  for (int k = 0; k < erodedCount; ++k) {
    finishBranching(Site{&batch, column, rows.firstRow + eroded[k]}, args, states[k]);
  }
}

inline void runGrid(const Batch& batch, const Args& args) {
  const int octaveCount = visibleOctaves(Site{&batch, 0, 0}, args);
  RowRun rows;
  for (rows.firstRow = batch.firstRow; rows.firstRow < batch.endRow; rows.firstRow += rowsPerRun) {
    rows.rowCount = std::min(rowsPerRun, batch.endRow - rows.firstRow);
    for (int index = 0; index < octaveCount; ++index) {
      for (int row = 0; row < rows.rowCount; row += laneCount) {
        const Wide v = latticeV(rowPositions(batch, rows.firstRow + row), args.octaves[index]);
        storeLanes(v.high, rows.cells[index] + row);
        storeLanes(fractionOf(v.low), rows.fractions[index] + row);
      }
    }
    for (int column = batch.firstColumn; column < batch.endColumn; column += laneCount) {
      erodeStrip(batch, args, column, rows, octaveCount);
    }
  }
}
