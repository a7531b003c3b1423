// What the bases on a square lattice share. Each is written in stages, so that a grid can hoist the
// early ones:
//   Column  depends on x alone;
//   Edge    is one lattice row as seen from a column;
//   Row     depends on y alone;
//   blendEdges() joins a Window of edges and a Row into the sample.

KERNEL Lattice termFromX(Wide x, Octave octave) {
  return makeLattice(toLattice(x, octave.rate), makeWide(0u, 0u));
}

KERNEL Lattice termFromY(Wide y, Octave octave) {
  return makeLattice(makeWide(0u, 0u), toLattice(y, octave.rate));
}

// Ken Perlin, "Improving Noise" (2002).
KERNEL Real quinticFade(Real share) {
  precise Real result = share * share * share * (share * (share * 6.0f - 15.0f) + 10.0f);
  return result;
}

struct Column {
  Bits key;
  Real fraction;
  // The weights of the lattice points to the west and east, times the octave's scale.
  Real westWeight;
  Real eastWeight;
};

KERNEL Column makeColumn(Wide u, Gain gain) {
  precise Column column;
  column.key = u.high * keyStepU;
  column.fraction = fractionOf(u.low);
  column.eastWeight = quinticFade(column.fraction) * gain.scale;
  column.westWeight = gain.scale - column.eastWeight;
  return column;
}
