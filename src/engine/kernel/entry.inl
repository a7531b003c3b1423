// Runs the kernel text that was included just before over a batch. If the file GRID_PATH exists,
// its runGrid() takes over on grids: it calls the same stages, but hoists the early ones out of
// loops. It may also define HAS_POINT_PATH, and runPoint() for a single point.

inline void runEachSite(const Batch& batch, const Args& args) {
  for (int row = batch.firstRow; row < batch.endRow; ++row) {
    for (int column = batch.firstColumn; column < batch.endColumn; column += laneCount) {
      run(Site{&batch, column, row}, args);
    }
  }
}

#if __has_include(GRID_PATH)
#include GRID_PATH
#endif

void entry(const Batch& batch) {
#ifdef HAS_POINT_PATH
#undef HAS_POINT_PATH
  // Copying the arguments would take longer than the point.
  if (batch.isLonePoint) return runPoint(batch, *reinterpret_cast<const Args*>(batch.args));
#endif
  Args args;
  std::memcpy(&args, batch.args, sizeof args);
#if __has_include(GRID_PATH)
  if (batch.isGrid) return runGrid(batch, args);
#endif
  runEachSite(batch, args);
}
