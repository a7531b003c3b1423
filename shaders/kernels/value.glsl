// Value noise: a random height at each lattice point, blended with the quintic fade.

#include "lib/lattice_hash.glsl"
#include "lib/octaves.glsl"
#include "lib/square_stages.glsl"

const int edgeCount = 2;
const uint edgesBelow = 0u;
const int rowWeightCount = 1;

struct Edge {
  Real level;
};

struct Window {
  Edge edges[edgeCount];
};

struct Row {
  Real weights[rowWeightCount];
};

KERNEL Edge makeEdge(CONTEXT, Column column, Bits cellV) {
  Bits keyV = cellV * keyStepV;
  precise Real west = signedUnit(quickHash(column.key, keyV));
  precise Real east = signedUnit(quickHash(column.key + keyStepU, keyV));
  precise Edge edge;
  edge.level = west * column.westWeight + east * column.eastWeight;
  return edge;
}

KERNEL Row makeRow(Real fraction) {
  precise Row row;
  row.weights[0] = quinticFade(fraction);
  return row;
}

KERNEL Real blendEdges(CONTEXT, Window window, Row row, Gain UNUSED(gain)) {
  return lerp(window.edges[0].level, window.edges[1].level, row.weights[0]);
}

#include "lib/square_basis.glsl"
#include "lib/fractal.glsl"
