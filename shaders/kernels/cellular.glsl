// Steven Worley's cellular noise (1996), with one feature point in each lattice cell. A point strays
// at most a third of a cell from the centre on each axis, which is the most that keeps the two
// nearest points among the 3×3 cells searched.

#include "lib/lattice_hash.glsl"
#include "lib/octaves.glsl"
#include "lib/square_stages.glsl"

const uint nearestDistance = 0u;
const uint secondDistance = 1u;
const uint distanceGap = 2u;
const uint cellValue = 3u;

const int edgeCount = 3;
const uint edgesBelow = 1u;
const int rowWeightCount = 3;

// The feature points of three cells in one lattice row.
struct Edge {
  Real squaredEast[3];
  // From the middle of that row.
  Real north[3];
  Real value[3];
};

struct Window {
  Edge edges[edgeCount];
};

// How far north of the middle of each lattice row the sample is.
struct Row {
  Real weights[rowWeightCount];
};

KERNEL Edge makeEdge(CONTEXT, Column column, Bits cellV) {
  precise Edge edge;
  UNROLL for (int k = 0; k < 3; ++k) {
    Bits hash = fullHash(column.key + (uint(k) - 1u) * keyStepU, cellV * keyStepV);
    precise Real middle = float(k) - 0.5f;
    precise Real east = middle + signedUnit(hash & 0xFFFF0000u) * args.jitter - column.fraction;
    edge.squaredEast[k] = east * east;
    edge.north[k] = signedUnit(hash << 16) * args.jitter;
    edge.value[k] = signedUnit(hash * keyStepU);
  }
  return edge;
}

KERNEL Row makeRow(Real fraction) {
  precise Row row;
  row.weights[0] = fraction + 0.5f;
  row.weights[1] = fraction - 0.5f;
  row.weights[2] = fraction - 1.5f;
  return row;
}

KERNEL Real squaredDistance(Edge edge, int k, Real sampleNorth) {
  precise Real north = edge.north[k] - sampleNorth;
  precise Real squared = edge.squaredEast[k] + north * north;
  return squared;
}

KERNEL Real nearestValue(Window window, Row row) {
  precise Real nearest = 16.0f;
  precise Real value = 0.0f;
  UNROLL for (int j = 0; j < edgeCount; ++j) {
    UNROLL for (int k = 0; k < 3; ++k) {
      precise Real squared = squaredDistance(window.edges[j], k, row.weights[j]);
      value = select(squared < nearest, window.edges[j].value[k], value);
      nearest = minOf(nearest, squared);
    }
  }
  return value;
}

KERNEL Real featureDistance(Window window, Row row, uint measure) {
  precise Real nearest = 16.0f;
  precise Real second = 16.0f;
  UNROLL for (int j = 0; j < edgeCount; ++j) {
    UNROLL for (int k = 0; k < 3; ++k) {
      precise Real squared = squaredDistance(window.edges[j], k, row.weights[j]);
      if (measure != nearestDistance) second = minOf(second, maxOf(nearest, squared));
      nearest = minOf(nearest, squared);
    }
  }
  if (measure == nearestDistance) return squareRoot(nearest);
  if (measure == secondDistance) return squareRoot(second);
  precise Real gap = squareRoot(second) - squareRoot(nearest);
  return gap;
}

KERNEL Real blendEdges(CONTEXT, Window window, Row row, Gain gain) {
  precise Real signal;
  if (args.variant == nearestDistance) {
    // Spelled out so that the compiler drops the search for the second point.
    signal = featureDistance(window, row, nearestDistance) * gain.scale - gain.amplitude;
  } else if (args.variant == cellValue) {
    signal = nearestValue(window, row) * gain.scale;
  } else {
    signal = featureDistance(window, row, args.variant) * gain.scale - gain.amplitude;
  }
  return signal;
}

#include "lib/square_basis.glsl"
#include "lib/fractal.glsl"
