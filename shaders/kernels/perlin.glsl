// Ken Perlin's gradient noise, with unit gradients and the quintic fade. Its range is ±√½.

#include "lib/lattice_hash.glsl"
#include "lib/octaves.glsl"
#include "lib/square_stages.glsl"

const uint eightDirections = 0u;

const int edgeCount = 2;
const uint edgesBelow = 0u;
const int rowWeightCount = 3;

// Along a column, one lattice row contributes level + slope × (distance north of it).
struct Edge {
  Real level;
  Real slope;
};

struct Window {
  Edge edges[edgeCount];
};

struct Row {
  Real weights[rowWeightCount];
};

KERNEL Gradient pickGradient(CONTEXT, Bits hash) {
  if (args.variant != eightDirections) return gradientOf24(hash);
  return gradientOf8(hash);
}

KERNEL Edge makeEdge(CONTEXT, Column column, Bits cellV) {
  Bits keyV = cellV * keyStepV;
  precise Gradient west = pickGradient(WITH_CONTEXT, quickHash(column.key, keyV));
  precise Gradient east = pickGradient(WITH_CONTEXT, quickHash(column.key + keyStepU, keyV));
  precise Real westReach = column.fraction * column.westWeight;
  precise Real eastReach = (column.fraction - 1.0f) * column.eastWeight;
  precise Edge edge;
  edge.level = west.x * westReach + east.x * eastReach;
  edge.slope = west.y * column.westWeight + east.y * column.eastWeight;
  return edge;
}

KERNEL Row makeRow(Real fraction) {
  precise Real fade = quinticFade(fraction);
  precise Row row;
  row.weights[0] = fade;
  row.weights[1] = fraction * (1.0f - fade);
  row.weights[2] = (fraction - 1.0f) * fade;
  return row;
}

KERNEL Real blendEdges(CONTEXT, Window window, Row row, Gain UNUSED(gain)) {
  precise Real level = lerp(window.edges[0].level, window.edges[1].level, row.weights[0]);
  precise Real rise =
      window.edges[0].slope * row.weights[1] + window.edges[1].slope * row.weights[2];
  precise Real signal = level + rise;
  return signal;
}

#include "lib/square_basis.glsl"
#include "lib/fractal.glsl"
