// Down a strip of columns, the gathers are needed only when the rows pass into another grid cell.

inline void runGrid(const Batch& batch, const Args& args) {
  const int rowCount = batch.endRow - batch.firstRow;
  uint firsts[maxBatchRows];
  float weights[3][maxBatchRows];
  float squaredOffsets[maxBatchRows];
  for (int row = 0; row < rowCount; row += laneCount) {
    const Wide y = rowPositions(batch, batch.firstRow + row);
    const Span rows = makeSpan(mapAxis(args.frame, args.frame.south, y));
    storeLanes(rows.first, firsts + row);
    for (int k = 0; k < 3; ++k) storeLanes(rows.weights[k], weights[k] + row);
    storeLanes(rows.squaredOffset, squaredOffsets + row);
  }

  for (int column = batch.firstColumn; column < batch.endColumn; column += laneCount) {
    Site at{&batch, column, batch.firstRow};
    const Span columns = makeSpan(mapAxis(args.frame, args.frame.west, positionX(at)));
    Stencil stencil{};
    uint loaded = 1U << 31;
    for (int row = 0; row < rowCount; ++row, ++at.row) {
      const Mask inside = insideGrid(at, args, columns.squaredOffset, squaredOffsets[row]);
      if (!anyLane(inside)) continue;
      const uint first = firsts[row];
      if (first + 1 == loaded) {
        for (int k = 3; k > 0; --k) stencil.values[k] = stencil.values[k - 1];
        stencil.values[0] = gridRow(at, args, columns, first);
      } else if (first != loaded) {
        for (uint k = 0; k < 4; ++k) stencil.values[k] = gridRow(at, args, columns, first + k);
      }
      loaded = first;
      const Span rows{first, {weights[0][row], weights[1][row], weights[2][row]}, 0.0F};
      writeWhere(at, 0, inside, weigh(rows, stencil));
    }
  }
}
