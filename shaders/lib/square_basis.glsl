// Runs the stages of a square-lattice basis for one point.

KERNEL Window makeWindow(CONTEXT, Column column, Bits cellV) {
  precise Window window;
  UNROLL for (int k = 0; k < edgeCount; ++k) {
    window.edges[k] = makeEdge(WITH_CONTEXT, column, cellV + (uint(k) - edgesBelow));
  }
  return window;
}

KERNEL Real basis(CONTEXT, Lattice point, Gain gain) {
  precise Window window = makeWindow(WITH_CONTEXT, makeColumn(point.u, gain), point.v.high);
  return blendEdges(WITH_CONTEXT, window, makeRow(fractionOf(point.v.low)), gain);
}
