// The arguments that all noise bases share.

const int maxOctaves = 24;
// Doubling a lattice coordinate spends one of its 32 fraction bits, so at least this often an
// octave starts again from the position.
const int octavesPerRebase = 8;

struct Octave {
  // Lattice cells per position unit, in 2^-64: along an axis, and across it if the lattice is skewed.
  UniformWide rate;
  UniformWide crossRate;
  UniformWide offsetU;
  UniformWide offsetV;
  // Nonzero if the lattice is exactly twice as fine as the one before.
  uint doubles;
  float wavelength;
  // The amplitude times whatever brings the basis to [-1, 1].
  float scale;
  float amplitude;
  // Ridged and billow fractals add foldBias + foldFactor·|signal|.
  float foldBias;
  float foldFactor;
  // What all finer octaves add on average, which a view puts in their place.
  float finerMean;
};

struct Args {
  int octaveCount;
  uint folded;
  // Nonzero if inputs 0 and 1 move each sample east and north, in metres.
  uint warped;
  // Which gradient set or cellular measure.
  uint variant;
  float jitter;
  Octave octaves[maxOctaves];
};
BIND_ARGS

// An octave's scale and amplitude, where each lane may have an octave of its own.
struct Gain {
  Real scale;
  Real amplitude;
};

KERNEL Gain gainOf(Octave octave) {
  precise Gain gain;
  gain.scale = octave.scale;
  gain.amplitude = octave.amplitude;
  return gain;
}

struct Lattice {
  Wide u;
  Wide v;
};

KERNEL Lattice makeLattice(Wide u, Wide v) {
  Lattice result;
  result.u = u;
  result.v = v;
  return result;
}

KERNEL Lattice zeroLattice() {
  return makeLattice(makeWide(0u, 0u), makeWide(0u, 0u));
}

KERNEL Lattice doubled(Lattice point) {
  return makeLattice(doubleWide(point.u), doubleWide(point.v));
}

KERNEL Lattice withOffset(Lattice point, Octave octave) {
  return makeLattice(addWide(point.u, widen(octave.offsetU)),
                     addWide(point.v, widen(octave.offsetV)));
}

KERNEL Real fold(Real signal, Octave octave) {
  precise Real result = octave.foldBias + octave.foldFactor * absOf(signal);
  return result;
}

// A view leaves out octaves finer than its pixels, but never the first.
KERNEL int visibleOctaves(CONTEXT) {
  int count = args.octaveCount;
  while (count > 1 && args.octaves[count - 1].wavelength < detailMetres(at)) --count;
  return count;
}
