// What the two OpenSimplex2 bases share: the skewed lattice, and one lattice point's contribution.
// The lattice, radii and gradients are K.jpg's (github.com/KdotJPG/OpenSimplex2, CC0).

// (3 − √3) / 6: subtracting this times (u + v) from both coordinates undoes the skew.
const float unskew = 0.211324865f;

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

// max(0, R² − |d|²)⁴ · (g·d), for the offset d = (east, north) from a lattice point.
KERNEL Real contribution(Bits keyU, Bits keyV, Real east, Real north, float squaredRadius) {
  precise Gradient gradient = gradientOf24(quickHash(keyU, keyV));
  precise Real room = squaredRadius - east * east - north * north;
  precise Real falloff = maxOf(room, 0.0f);
  falloff = falloff * falloff;
  precise Real result = falloff * falloff * (gradient.x * east + gradient.y * north);
  return result;
}
