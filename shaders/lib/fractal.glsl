// The sum of octaves at one point. The including basis defines termFromX(), termFromY() and basis().

KERNEL void run(CONTEXT) {
  Wide x = positionX(at);
  Wide y = positionY(at);
  if (args.warped != 0u) {
    x = moveBy(x, readInput(at, 0));
    y = moveBy(y, readInput(at, 1));
  }

  int count = visibleOctaves(WITH_CONTEXT);
  Lattice point = zeroLattice();
  precise Real sum = args.octaves[count - 1].finerMean;
  for (int index = 0; index < count; ++index) {
    Octave octave = args.octaves[index];
    if (octave.doubles != 0u) {
      point = doubled(point);
    } else {
      Lattice fromX = termFromX(x, octave);
      Lattice fromY = termFromY(y, octave);
      point = makeLattice(addWide(fromX.u, fromY.u), addWide(fromX.v, fromY.v));
    }
    precise Real signal = basis(WITH_CONTEXT, withOffset(point, octave), gainOf(octave));
    if (args.folded != 0u) signal = fold(signal, octave);
    sum = sum + signal;
  }
  writeOutput(at, 0, sum);
}
