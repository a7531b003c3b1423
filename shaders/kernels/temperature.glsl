// Mean annual °C from noise in [−1, 1] (input 0) or from latitude, less a fall with height (input 1).

struct Args {
  uint byLatitude;
  // One lattice cell runs from the equator to a pole and on to the next equator.
  UniformWide equator;
  UniformWide latitudeRate;
  float mean;
  float swing;
  float seaLevel;
  // °C per metre.
  float lapseRate;
};
BIND_ARGS

KERNEL void run(CONTEXT) {
  precise Real warmth = readInput(at, 0);
  if (args.byLatitude != 0u) {
    Wide latitude = toLattice(subtractWide(positionY(at), widen(args.equator)), args.latitudeRate);
    precise Real fromPole = fractionOf(latitude.low) - 0.5f;
    precise Real banded = 2.0f * smoothRamp(absOf(fromPole), 0.0f, 2.0f) - 1.0f;
    // A little noise keeps the bands from being ruled lines.
    warmth = banded + 0.12f * warmth * (1.0f - banded * banded);
  }
  precise Real altitude = readInput(at, 1) - args.seaLevel;
  precise Real celsius = args.mean + args.swing * warmth - args.lapseRate * maxOf(altitude, 0.0f);
  writeOutput(at, 0, tamed(celsius));
}
