// Down a strip of columns, the nodes are gathered and weighed to the east only when the rows pass
// into another cell.

struct RowWeights {
  float ofNode[4][maxBatchRows];
  float ofStep[3][maxBatchRows];
};

inline void runGrid(const Batch& batch, const Args& args) {
  const auto rowWord = [&](int row) { return args.rowStart + 2 * static_cast<uint>(row); };
  RowWeights rows;
  for (int row = batch.firstRow; row < batch.endRow; row += laneCount) {
    const Bits words = (laneNumbers() << 1) + (rowWord(row) + 1);
    const Weights north = splineWeights(gatherReal(Site{&batch, 0, 0}, words));
    for (int k = 0; k < 4; ++k) storeLanes(north.ofNode[k], rows.ofNode[k] + row - batch.firstRow);
    for (int k = 0; k < 3; ++k) storeLanes(north.ofStep[k], rows.ofStep[k] + row - batch.firstRow);
  }

  for (int column = batch.firstColumn; column < batch.endColumn; column += laneCount) {
    Site at{&batch, column, batch.firstRow};
    const Bits entry = (columnIndex(at) << 1) + args.columnStart;
    const Bits firstColumn = gatherBits(at, entry);
    const Weights east = splineWeights(gatherReal(at, entry + 1U));
    while (at.row < batch.endRow) {
      const uint firstRow = tableBits(at, rowWord(at.row));
      const Cell cell = cellAt(at, args, firstColumn + firstRow, east);
      do {
        Weights north;
        for (int k = 0; k < 4; ++k) north.ofNode[k] = rows.ofNode[k][at.row - batch.firstRow];
        for (int k = 0; k < 3; ++k) north.ofStep[k] = rows.ofStep[k][at.row - batch.firstRow];
        writeSpline(at, args, cell, north);
      } while (++at.row < batch.endRow && tableBits(at, rowWord(at.row)) == firstRow);
    }
  }
}
