// Where cells are many rows tall, the gradients at a cell's four corners are kept until a lane
// leaves it.

#include "engine/kernel/grid/skewed_lattice.inl"

// With fewer rows to a cell, hashing four corners now and then costs more than three every time.
inline constexpr uint leastRowsPerCell = 32;

struct CellGradients {
  Gradient low;
  Gradient high;
  Gradient above;
  Gradient below;
};

KERNEL CellGradients gradientsAround(const Keyed& point) {
  const Bits nextU = point.keyU + keyStepU;
  const Bits nextV = point.keyV + keyStepV;
  return {gradientAt(point.keyU, point.keyV), gradientAt(nextU, nextV),
          gradientAt(point.keyU, nextV), gradientAt(nextU, point.keyV)};
}

KERNEL Real sumInCell(const Keyed& point, const CellGradients& cell) {
  const Offset offset = offsetInCell(point);
  const Mask isAbove = isAboveDiagonal(offset);
  const Gradient third{select(isAbove, cell.above.x, cell.below.x),
                       select(isAbove, cell.above.y, cell.below.y)};
  return triangleSum(offset, cell.low, cell.high, third);
}

template <bool folded>
KERNEL void addCellByCell(const Keyed& column, const Octave& octave, const RowStage& stage,
                          int rowCount, Strip strip) {
  for (int row = 0; row < rowCount;) {
    Keyed point = pointOnRow(column, stage, row);
    const CellGradients cell = gradientsAround(point);
    Keyed previous;
    do {
      accumulate<folded>(strip, sumInCell(point, cell) * octave.scale, octave);
      if (++row == rowCount) return;
      previous = point;
      point.fractionU = column.fractionU + stage.fractionU[row];
      point.fractionV = column.fractionV + stage.fractionV[row];
    } while (
        !anyLane(previous.fractionU < point.fractionU || previous.fractionV < point.fractionV));
  }
}

template <bool folded>
KERNEL void addOctave(const Site& /*at*/, const Args& /*args*/, const Octave octave,
                      const Lattice& term, const RowStage& stage, int rowCount, Strip strip) {
  const Keyed column = keyed(withOffset(term, octave));
  if (creepsDown(stage, rowCount, leastRowsPerCell)) {
    addCellByCell<folded>(column, octave, stage, rowCount, strip);
  } else {
    addEachRow<folded>(column, octave, stage, rowCount, strip);
  }
}

#include "engine/kernel/grid/fractal.inl"

// A warped strip has no rows to share, but it still stays in a large cell for long.
struct WarpedStrip {
  static constexpr int mostRows = 32;
  int rowCount = 0;
  Lattice points[mostRows];
  Real sums[mostRows];
};

template <bool keepsCells>
KERNEL void addWarpedOctave(const Args& args, const Octave octave, WarpedStrip& strip) {
  Bits cellU = 0U;
  Bits cellV = 0U;
  CellGradients cell{};
  for (int row = 0; row < strip.rowCount; ++row) {
    const Lattice point = withOffset(strip.points[row], octave);
    strip.points[row] = doubled(strip.points[row]);
    if (keepsCells && (row == 0 || anyLane(!(point.u.high == cellU && point.v.high == cellV)))) {
      cell = gradientsAround(keyed(point));
      cellU = point.u.high;
      cellV = point.v.high;
    }
    const Real signal = (keepsCells ? sumInCell(keyed(point), cell) : simplexSum(keyed(point))) * octave.scale;
    strip.sums[row] = strip.sums[row] + (args.folded != 0U ? fold(signal, octave) : signal);
  }
}

inline void runWarpedStrip(const Site& top, const Args& args, float rowMetres) {
  WarpedStrip strip;
  strip.rowCount = std::min(WarpedStrip::mostRows, top.batch->endRow - top.row);
  const int count = visibleOctaves(top, args);
  for (int row = 0; row < strip.rowCount; ++row) strip.sums[row] = args.octaves[count - 1].finerMean;
  for (int index = 0; index < count; ++index) {
    const Octave& octave = args.octaves[index];
    for (int row = 0; row < strip.rowCount && octave.doubles == 0U; ++row) {
      const Site at{top.batch, top.column, top.row + row};
      strip.points[row] = latticeAt(moveBy(positionX(at), readInput(at, 0)),
                                    moveBy(positionY(at), readInput(at, 1)), octave);
    }
    if (octave.wavelength > rowMetres * leastRowsPerCell) {
      addWarpedOctave<true>(args, octave, strip);
    } else {
      addWarpedOctave<false>(args, octave, strip);
    }
  }
  for (int row = 0; row < strip.rowCount; ++row)
    writeOutput(Site{top.batch, top.column, top.row + row}, 0, strip.sums[row]);
}

inline void runGrid(const Batch& batch, const Args& args) {
  if (args.warped == 0U) return runFractal(batch, args);
  const auto rowUnits = static_cast<std::int32_t>(batch.y.low[0] - batch.y.low[1]);
  const auto rowMetres = static_cast<float>(std::abs(toMetres(rowUnits)));
  for (int row = batch.firstRow; row < batch.endRow; row += WarpedStrip::mostRows) {
    for (int column = batch.firstColumn; column < batch.endColumn; column += laneCount)
      runWarpedStrip(Site{&batch, column, row}, args, rowMetres);
  }
}
