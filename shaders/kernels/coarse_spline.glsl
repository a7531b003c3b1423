// A cubic B-spline over the nodes of a square lattice, whose values come in a table.
//
// Outputs: the value; its slopes to the east and to the north; and the root mean square of the
// slopes between the nodes around, which unlike those two does not cancel on a crest.

struct Args {
  // For each column and then each row, the table has its part of the index of the south-west one of
  // its 4 × 4 nodes, and how far across the middle cell it lies.
  uint columnStart;
  uint rowStart;
  // Nonzero if the samples are points, which each have their own row.
  uint rowsByColumn;
  uint rowStride;
  float inverseCell;
};
BIND_ARGS

struct Weights {
  Real ofNode[4];
  // Those of the differences between nodes, which give the derivative.
  Real ofStep[3];
};

KERNEL Weights splineWeights(Real t) {
  precise Real rest = 1.0f - t;
  precise Weights weights;
  weights.ofNode[0] = rest * rest * rest * 0.166666667f;
  weights.ofNode[1] = 0.666666667f - t * t * (1.0f - 0.5f * t);
  weights.ofNode[2] = 0.666666667f - rest * rest * (1.0f - 0.5f * rest);
  weights.ofNode[3] = t * t * t * 0.166666667f;
  weights.ofStep[0] = 0.5f * rest * rest;
  weights.ofStep[1] = 0.5f + t * rest;
  weights.ofStep[2] = 0.5f * t * t;
  return weights;
}

// The 4 × 4 nodes around a sample, weighed to the east.
struct Cell {
  // Along each row of nodes.
  Real values[4];
  Real risesEast[4];
  Real squaresEast[4];
  // From each row to the next.
  Real risesNorth[3];
  Real squaresNorth[3];
};

KERNEL Cell cellAt(CONTEXT, Bits first, Weights east) {
  precise Real nodes[16];
  precise Cell cell;
  UNROLL for (int j = 0; j < 4; ++j) {
    cell.values[j] = 0.0f;
    cell.risesEast[j] = 0.0f;
    cell.squaresEast[j] = 0.0f;
    UNROLL for (int i = 0; i < 4; ++i) {
      nodes[4 * j + i] = gatherReal(at, first + (uint(j) * args.rowStride + uint(i)));
      cell.values[j] = cell.values[j] + nodes[4 * j + i] * east.ofNode[i];
    }
    UNROLL for (int i = 0; i < 3; ++i) {
      precise Real rise = nodes[4 * j + i + 1] - nodes[4 * j + i];
      precise Real part = rise * east.ofStep[i];
      cell.risesEast[j] = cell.risesEast[j] + part;
      cell.squaresEast[j] = cell.squaresEast[j] + part * rise;
    }
  }
  UNROLL for (int j = 0; j < 3; ++j) {
    cell.risesNorth[j] = 0.0f;
    cell.squaresNorth[j] = 0.0f;
    UNROLL for (int i = 0; i < 4; ++i) {
      precise Real rise = nodes[4 * j + i + 4] - nodes[4 * j + i];
      precise Real part = rise * east.ofNode[i];
      cell.risesNorth[j] = cell.risesNorth[j] + part;
      cell.squaresNorth[j] = cell.squaresNorth[j] + part * rise;
    }
  }
  return cell;
}

KERNEL void writeSpline(CONTEXT, BY_REFERENCE(Cell) cell, Weights north) {
  precise Real value = cell.values[3] * north.ofNode[3];
  precise Real riseEast = cell.risesEast[3] * north.ofNode[3];
  precise Real riseNorth = 0.0f;
  precise Real squares = cell.squaresEast[3] * north.ofNode[3];
  UNROLL for (int j = 0; j < 3; ++j) {
    value = value + cell.values[j] * north.ofNode[j];
    riseEast = riseEast + cell.risesEast[j] * north.ofNode[j];
    riseNorth = riseNorth + cell.risesNorth[j] * north.ofStep[j];
    squares = squares + (cell.squaresEast[j] * north.ofNode[j] + cell.squaresNorth[j] * north.ofStep[j]);
  }
  precise Real slopeEast = riseEast * args.inverseCell;
  precise Real slopeNorth = riseNorth * args.inverseCell;
  precise Real typicalSlope = squareRoot(squares) * args.inverseCell;
  writeOutput(at, 0, tamed(value));
  writeOutput(at, 1, tamed(slopeEast));
  writeOutput(at, 2, tamed(slopeNorth));
  writeOutput(at, 3, tamed(typicalSlope));
}

KERNEL void run(CONTEXT) {
  Bits column = (columnIndex(at) << 1) + args.columnStart;
  Bits row = (rowIndex(at) << 1) + args.rowStart;
  if (args.rowsByColumn != 0u) row = (columnIndex(at) << 1) + args.rowStart;
  precise Weights east = splineWeights(gatherReal(at, column + 1u));
  precise Cell cell = cellAt(WITH_CONTEXT, gatherBits(at, column) + gatherBits(at, row), east);
  writeSpline(WITH_CONTEXT, cell, splineWeights(gatherReal(at, row + 1u)));
}
