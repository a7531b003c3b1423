// On a tile, down a strip of columns, the gathers are needed only when the rows pass into another
// cell.

struct RowSpans {
  uint firsts[maxBatchRows];
  uint insides[maxBatchRows];
  float weights[3][maxBatchRows];
};

inline void drawStrip(Site at, const Args& args, const RowSpans& rows) {
  const NodeSpan columns = nodeSpan(at, args, args.west, positionX(at));
  const Mask inside = columns.inside == 1U;
  if (!anyLane(inside)) return;
  Real lines[2][4] = {};
  uint loaded = 1U << 31;
  for (int row = 0; at.row < at.batch->endRow; ++row, ++at.row) {
    if (rows.insides[row] == 0) continue;
    const uint first = rows.firsts[row];
    for (uint plane = 0; plane < 2 && first != loaded; ++plane) {
      Real* line = lines[plane];
      const uint fresh = first + 1 == loaded ? 1 : 4;
      for (int k = 3; k > 0; --k) line[k] = line[k - 1];
      for (uint k = 0; k < fresh; ++k)
        line[k] = tileRow(at, args, columns, columns.first + (first + plane * tileNodes + k) * tileNodes);
    }
    loaded = first;
    const NodeSpan span{first,
                        {rows.weights[0][row], rows.weights[1][row], rows.weights[2][row]},
                        columns.inside};
    const Real value = weighNodes(span, lines[0][0], lines[0][1], lines[0][2], lines[0][3]);
    const Real share = weighNodes(span, lines[1][0], lines[1][1], lines[1][2], lines[1][3]);
    draw(at, args, tileMarks(at, args, inside, value, share));
  }
}

inline void runGrid(const Batch& batch, const Args& args) {
  if (args.planeCount != 0U) return runEachSite(batch, args);
  RowSpans rows;
  for (int row = 0; row < batch.endRow - batch.firstRow; row += laneCount) {
    const NodeSpan span = nodeSpan(Site{&batch, 0, 0}, args, args.south,
                                   rowPositions(batch, batch.firstRow + row));
    storeLanes(span.first, rows.firsts + row);
    storeLanes(span.inside, rows.insides + row);
    for (int k = 0; k < 3; ++k) storeLanes(span.weights[k], rows.weights[k] + row);
  }
  for (int column = batch.firstColumn; column < batch.endColumn; column += laneCount)
    drawStrip(Site{&batch, column, batch.firstRow}, args, rows);
}
