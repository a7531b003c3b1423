// Runs a simplex-lattice basis for one point.

KERNEL Real basis(CONTEXT, Lattice point, Gain gain) {
  precise Real signal = simplexSum(keyed(point)) * gain.scale;
  return signal;
}
