// The grid path of bases on a square lattice. The hashes and gradients of a lattice row (an Edge)
// are worked out once for all the sample rows that it affects.

#include "engine/kernel/grid/strip.inl"

inline constexpr bool isSkewed = false;

struct RowStage {
  uint cells[maxBatchRows];
  float weights[rowWeightCount][maxBatchRows];
};

KERNEL void prepareRows(const Lattice& term, const Octave& octave, int row, RowStage& stage) {
  const Wide v = addWide(term.v, widen(octave.offsetV));
  const Row weights = makeRow(fractionOf(v.low));
  storeLanes(v.high, stage.cells + row);
  for (int k = 0; k < rowWeightCount; ++k) storeLanes(weights.weights[k], stage.weights[k] + row);
}

template <bool folded>
KERNEL void addOctave(const Site& at, const Args& args, const Octave octave, const Lattice& term,
                      const RowStage& stage, int rowCount, Strip strip) {
  const Wide u = addWide(term.u, widen(octave.offsetU));
  const Column column = makeColumn(u, gainOf(octave));
  Window window = makeWindow(at, args, column, stage.cells[0]);
  for (int row = 0;;) {
    const uint cell = stage.cells[row];
    do {
      Row weights;
      for (int k = 0; k < rowWeightCount; ++k) weights.weights[k] = stage.weights[k][row];
      accumulate<folded>(strip, blendEdges(at, args, window, weights, gainOf(octave)), octave);
      if (++row == rowCount) return;
    } while (stage.cells[row] == cell);

    // Rows usually run south into the next lattice row, and then only one edge is new.
    if (stage.cells[row] == cell - 1) {
      for (int k = edgeCount - 1; k > 0; --k) window.edges[k] = window.edges[k - 1];
      window.edges[0] = makeEdge(at, args, column, stage.cells[row] - edgesBelow);
    } else {
      window = makeWindow(at, args, column, stage.cells[row]);
    }
  }
}

#include "engine/kernel/grid/fractal.inl"

// One octave of a cheap basis is bound by its stores, so this makes them in the order of memory.
inline void runLoneOctave(const Batch& batch, const Args& args) {
  const Octave octave = args.octaves[0];
  const int rowCount = batch.endRow - batch.firstRow;
  RowStage stage;
  for (int row = 0; row < rowCount; row += laneCount) {
    prepareRows(termFromY(rowPositions(batch, batch.firstRow + row), octave), octave, row, stage);
  }

  constexpr int mostVectors = 128 / laneCount;
  for (int first = batch.firstColumn; first < batch.endColumn; first += mostVectors * laneCount) {
    const int count = std::min(mostVectors, (batch.endColumn - first + laneCount - 1) / laneCount);
    const Site at{&batch, first, batch.firstRow};
    Column columns[mostVectors];
    Window windows[mostVectors];
    for (int k = 0; k < count; ++k) {
      const Wide x = positionX(Site{&batch, first + k * laneCount, batch.firstRow});
      columns[k] = makeColumn(addWide(termFromX(x, octave).u, widen(octave.offsetU)), gainOf(octave));
    }
    Plane output{address(at, batch.outputs[0]), batch.outputs[0].stride};
    for (int row = 0; row < rowCount; ++row, output.values += output.stride) {
      if (row == 0 || stage.cells[row] != stage.cells[row - 1]) {
        for (int k = 0; k < count; ++k)
          windows[k] = makeWindow(at, args, columns[k], stage.cells[row]);
      }
      Row weights;
      for (int k = 0; k < rowWeightCount; ++k) weights.weights[k] = stage.weights[k][row];
      for (int k = 0; k < count; ++k) {
        storeLanes(0.0F + blendEdges(at, args, windows[k], weights, gainOf(octave)),
                   output.values + std::ptrdiff_t{k} * laneCount);
      }
    }
  }
}

inline void runGrid(const Batch& batch, const Args& args) {
  const bool isPlain = edgeCount == 2 && args.warped == 0U && args.folded == 0U;
  if (isPlain && visibleOctaves(Site{&batch, 0, 0}, args) == 1) return runLoneOctave(batch, args);
  runFractal(batch, args);
}
