// Runs a simplex-lattice basis for one point.

KERNEL Real basis(CONTEXT, Lattice point, Octave octave) {
  precise Real signal = simplexSum(keyed(point)) * octave.scale;
  return signal;
}
