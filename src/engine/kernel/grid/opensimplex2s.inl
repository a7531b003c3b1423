#include "engine/kernel/grid/skewed_lattice.inl"

template <bool folded>
KERNEL void addOctave(const Site& /*at*/, const Args& /*args*/, const Octave octave,
                      const Lattice& term, const RowStage& stage, int rowCount, Strip strip) {
  addEachRow<folded>(keyed(withOffset(term, octave)), octave, stage, rowCount, strip);
}

#include "engine/kernel/grid/fractal.inl"

inline void runGrid(const Batch& batch, const Args& args) {
  runFractal(batch, args);
}
