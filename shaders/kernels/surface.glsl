// Slope in degrees (output 0) and the unit normal (outputs 1 to 3), from the heights a short way to
// the west, east, south and north (inputs 0 to 3).

struct Args {
  float inverseStep;
};
BIND_ARGS

// Abramowitz and Stegun 4.4.49, for tangents from 0 up.
KERNEL Real arctangentDegrees(Real tangent) {
  Mask steep = tangent > 1.0f;
  precise Real x = select(steep, reciprocal(maxOf(tangent, 1.0f)), tangent);
  precise Real z = x * x;
  precise Real series = -0.0161657367f + z * 0.0028662257f;
  series = 0.1065626393f + z * (-0.0752896400f + z * (0.0429096138f + z * series));
  series = 1.0f + z * (-0.3333314528f + z * (0.1999355085f + z * (-0.1420889944f + z * series)));
  precise Real angle = x * series * 57.2957795f;
  precise Real complement = 90.0f - angle;
  return select(steep, complement, angle);
}

KERNEL void run(CONTEXT) {
  precise Real fallEast = (readInput(at, 0) - readInput(at, 1)) * args.inverseStep;
  precise Real fallNorth = (readInput(at, 2) - readInput(at, 3)) * args.inverseStep;
  fallEast = tamed(fallEast);
  fallNorth = tamed(fallNorth);
  precise Real squared = squaredNorm(fallEast, fallNorth);
  writeOutput(at, 0, arctangentDegrees(squareRoot(squared)));

  precise Real squaredLength = squared + 1.0f;
  precise Real up = select(squaredLength > 1.0f, inverseRoot(squaredLength), 1.0f);
  precise Real east = fallEast * up;
  precise Real north = fallNorth * up;
  writeOutput(at, 1, east);
  writeOutput(at, 2, north);
  writeOutput(at, 3, up);
}
