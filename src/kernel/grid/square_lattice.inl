// The grid path of bases on a square lattice. The hashes and gradients of a lattice row (an Edge)
// are worked out once for all the sample rows that it affects.

#include "kernel/grid/strip.inl"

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
  const Column column = makeColumn(u, octave);
  Window window = makeWindow(at, args, column, stage.cells[0]);
  for (int row = 0;;) {
    const uint cell = stage.cells[row];
    do {
      Row weights;
      for (int k = 0; k < rowWeightCount; ++k) weights.weights[k] = stage.weights[k][row];
      accumulate<folded>(strip, blendEdges(at, args, window, weights, octave), octave);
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

#include "kernel/grid/fractal.inl"
