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

KERNEL void run(CONTEXT) {
  Bits column = (columnIndex(at) << 1) + args.columnStart;
  Bits row = (rowIndex(at) << 1) + args.rowStart;
  if (args.rowsByColumn != 0u) row = (columnIndex(at) << 1) + args.rowStart;
  Bits first = gatherBits(at, column) + gatherBits(at, row);
  precise Weights east = splineWeights(gatherReal(at, column + 1u));
  precise Weights north = splineWeights(gatherReal(at, row + 1u));

  precise Real nodes[16];
  UNROLL for (int j = 0; j < 4; ++j) {
    UNROLL for (int i = 0; i < 4; ++i) {
      nodes[4 * j + i] = gatherReal(at, first + (uint(j) * args.rowStride + uint(i)));
    }
  }
  precise Real value = 0.0f;
  precise Real riseEast = 0.0f;
  precise Real riseNorth = 0.0f;
  precise Real squares = 0.0f;
  UNROLL for (int j = 0; j < 4; ++j) {
    UNROLL for (int i = 0; i < 4; ++i) {
      value = value + nodes[4 * j + i] * east.ofNode[i] * north.ofNode[j];
    }
    UNROLL for (int i = 0; i < 3; ++i) {
      precise Real stepEast = nodes[4 * j + i + 1] - nodes[4 * j + i];
      precise Real stepNorth = nodes[4 * i + j + 4] - nodes[4 * i + j];
      precise Real partEast = stepEast * east.ofStep[i] * north.ofNode[j];
      precise Real partNorth = stepNorth * north.ofStep[i] * east.ofNode[j];
      riseEast = riseEast + partEast;
      riseNorth = riseNorth + partNorth;
      squares = squares + partEast * stepEast + partNorth * stepNorth;
    }
  }
  precise Real slopeEast = riseEast * args.inverseCell;
  precise Real slopeNorth = riseNorth * args.inverseCell;
  precise Real typicalSlope = squareRoot(squares) * args.inverseCell;
  writeOutput(at, 0, tamed(value));
  writeOutput(at, 1, tamed(slopeEast));
  writeOutput(at, 2, tamed(slopeNorth));
  writeOutput(at, 3, tamed(typicalSlope));
}
