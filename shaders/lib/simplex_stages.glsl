// What the two OpenSimplex2 bases share: the skewed lattice, and one lattice point's contribution.
// The lattice, radii and gradients are K.jpg's (github.com/KdotJPG/OpenSimplex2, CC0).
//
// Offsets are measured along = u + v and across = u − v. Those axes are square to each other on the
// ground, where an offset is (along / √6, across / √2), so nothing needs unskewing. The gradient set is
// the same turned by 45°.

KERNEL Lattice termFromX(Wide x, Octave octave) {
  return makeLattice(toLattice(x, octave.rate), toLattice(x, octave.crossRate));
}

KERNEL Lattice termFromY(Wide y, Octave octave) {
  return makeLattice(toLattice(y, octave.crossRate), toLattice(y, octave.rate));
}

// A lattice coordinate whose cells have become hash keys.
struct Keyed {
  Bits keyU;
  Bits fractionU;
  Bits keyV;
  Bits fractionV;
};

KERNEL Keyed keyed(Lattice point) {
  Keyed result;
  result.keyU = point.u.high * keyStepU;
  result.fractionU = point.u.low;
  result.keyV = point.v.high * keyStepV;
  result.fractionV = point.v.low;
  return result;
}

// From the middle of the cell.
struct Offset {
  Real along;
  Real across;
};

KERNEL Offset offsetInCell(Keyed point) {
  precise Real u = onePlusFraction(point.fractionU);
  precise Real v = onePlusFraction(point.fractionV);
  precise Offset offset;
  offset.along = u - 3.0f + v;
  offset.across = u - v;
  return offset;
}

// Three times the squared distance on the ground.
KERNEL Real tripleSquare(Real along, Real across) {
  precise Real square = 0.5f * along * along + 1.5f * across * across;
  return square;
}

// quadrantCosines / √3.
TABLE8(alongGradients, 0.572410958f, 0.533402097f, 0.458042765f, 0.351468575f, 0.220942383f,
       0.0753593321f, 0.0753593321f, 0.0f);

// x is along and y across.
KERNEL Gradient gradientAt(Bits keyU, Bits keyV) {
  Bits pick = pickOf24(quickHash(keyU, keyV));
  precise Gradient gradient;
  gradient.x = signedLookup8(alongGradients, pick, 28);
  gradient.y = signedLookup8(quadrantSines, pick, 27);
  return gradient;
}

// 81√2 times max(0, R² − |d|²)⁴ · (g·d), for an offset d from a lattice point. `room` is 3(R² − |d|²).
KERNEL Real contribution(Gradient gradient, Real along, Real across, Real room) {
  precise Real falloff = maxOf(room, 0.0f);
  falloff = falloff * falloff;
  precise Real result = falloff * falloff * (gradient.x * along + gradient.y * across);
  return result;
}
