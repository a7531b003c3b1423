// The grid path of the kernels that read a river table. Each column and row is placed on the map
// once, and a pool's flags are gathered only when the rows pass another corner.

inline void runGrid(const Batch& batch, const Args& args) {
  const int rowCount = batch.endRow - batch.firstRow;
  float metres[maxBatchRows];
  float squaredOffsets[maxBatchRows];
  uint cells[maxBatchRows];
  float fractions[maxBatchRows];
  uint owned[maxBatchRows];
  for (int row = 0; row < rowCount; row += laneCount) {
    const RiverAxis y = riverAxis(Site{&batch, 0, 0}, args, args.frame.south, args.ownedY,
                                  rowPositions(batch, batch.firstRow + row));
    storeLanes(y.map.metres, metres + row);
    storeLanes(y.map.squaredOffset, squaredOffsets + row);
    storeLanes(y.map.cell, cells + row);
    storeLanes(y.map.fraction, fractions + row);
    storeLanes(y.isOwned, owned + row);
  }

  for (int column = batch.firstColumn; column < batch.endColumn; column += laneCount) {
    Site at{&batch, column, batch.firstRow};
    const RiverAxis x = riverAxis(at, args, args.frame.west, args.ownedX, positionX(at));
    uint loaded = ~0U;
    Bits flags = 0U;
    for (int row = 0; row < rowCount; ++row, ++at.row) {
      const RiverAxis y{{metres[row], squaredOffsets[row], cells[row], fractions[row]}, owned[row]};
      const Mask served = isServed(at, args, x, y);
      if (!anyLane(served)) continue;
      const uint corner = cells[row] + (fractions[row] >= 0.5F ? 1 : 0);
      if (corner != loaded) flags = cornerFlags(at, args, x.map, y.map);
      loaded = corner;
      shapeGround(at, args, served, x.map, y.map, flags);
    }
  }
}
