// The loops that the grid paths of all noise bases share. The including file defines isSkewed, RowStage,
// prepareRows() and addOctave() first.
//
// A strip is one vector of columns by all rows. Going down a strip keeps everything that depends
// only on the column in registers, and the running sums in the first-level cache.

#include "engine/kernel/grid/lone_point.inl"

template <bool folded>
void runStrips(const Batch& batch, const Args& args, int firstOctave, int endOctave, float start) {
  const int rowCount = batch.endRow - batch.firstRow;
  RowStage rowStages[octavesPerRebase];
  for (int row = 0; row < rowCount; row += laneCount) {
    const Wide y = rowPositions(batch, batch.firstRow + row);
    Lattice term = zeroLattice();
    for (int index = firstOctave; index < endOctave; ++index) {
      const Octave& octave = args.octaves[index];
      term = octave.doubles != 0U ? doubled(term) : termFromY(y, octave);
      prepareRows(term, octave, row, rowStages[index - firstOctave]);
    }
  }

  alignas(64) float starts[laneCount];
  storeLanes(Real(start), starts);
  alignas(64) float sums[maxBatchRows * laneCount];
  for (int column = batch.firstColumn; column < batch.endColumn; column += laneCount) {
    const Site at{&batch, column, batch.firstRow};
    const Plane output{address(at, batch.outputs[0]), batch.outputs[0].stride};
    const Wide x = positionX(at);
    Lattice term = zeroLattice();
    Strip strip{firstOctave == 0 ? starts : output.values, firstOctave == 0 ? 0 : output.stride};
    for (int index = firstOctave; index < endOctave; ++index) {
      const Octave& octave = args.octaves[index];
      term = octave.doubles != 0U ? doubled(term) : termFromX(x, octave);
      strip.to = index + 1 == endOctave ? output : Plane{sums, laneCount};
      addOctave<folded>(at, args, octave, term, rowStages[index - firstOctave], rowCount, strip);
      strip.from = sums;
      strip.fromStride = laneCount;
    }
  }
}

inline void runFractal(const Batch& batch, const Args& args) {
  if (args.warped != 0U) return runEachSite(batch, args);
  const int count = visibleOctaves(Site{&batch, 0, 0}, args);
  const float start = args.octaves[count - 1].finerMean;
  for (int first = 0; first < count; first += octavesPerRebase) {
    const int end = std::min(first + octavesPerRebase, count);
    if (args.folded != 0U) {
      runStrips<true>(batch, args, first, end, start);
    } else {
      runStrips<false>(batch, args, first, end, start);
    }
  }
}
