// Hashing lattice points, and the gradients that the hashes pick.
//
// A point's key on each axis is its cell number times an odd constant, so a neighbour's key is one
// addition away. There is no seed here: a seed is a random offset into the 2^32 × 2^32 lattice.

const uint keyStepU = 0x9E3779B1u;
const uint keyStepV = 0x6C8E9CF5u;

// One multiply: only the top bits are well mixed.
KERNEL Bits quickHash(Bits keyU, Bits keyV) {
  return (keyU ^ keyV) * 0x85EBCA6Bu;
}

// All bits are usable. The multipliers are those of MurmurHash3's finaliser.
KERNEL Bits fullHash(Bits keyU, Bits keyV) {
  Bits hash = quickHash(keyU, keyV);
  hash = (hash ^ (hash >> 15)) * 0xC2B2AE35u;
  return hash ^ (hash >> 16);
}

// Cells that repeat, for a world with a period.
struct Repeat {
  // 0 if they do not.
  uint count;
  // (2^32 − 1) / count, rounded down.
  uint inverseCount;
  // A cell near the samples, which also seeds the hash.
  uint origin;
};

// The same for cells `count` apart, up to 2^31 from the origin.
KERNEL Bits repeated(Bits cell, Repeat repeat) {
  if (repeat.count == 0u) return cell;
  Bits raised = cell + (0x80000000u - repeat.origin);
  Bits rest = raised - multiplyHigh(raised, repeat.inverseCount) * repeat.count;
  return select(rest < repeat.count, rest, rest - repeat.count) + repeat.origin;
}

// In [-1, 1), from the top bits of a hash.
KERNEL Real signedUnit(Bits hash) {
  precise Real result = asReal((hash >> 9) | 0x40000000u) - 3.0f;
  return result;
}

struct Gradient {
  Real x;
  Real y;
};

// 7.5° + 15°·k for the first quadrant. The seventh entry serves the one hash that rounds up to it.
TABLE8(quadrantCosines, 0.991444861f, 0.923879533f, 0.793353340f, 0.608761429f, 0.382683432f,
       0.130526192f, 0.130526192f, 0.0f);
TABLE8(quadrantSines, 0.130526192f, 0.382683432f, 0.608761429f, 0.793353340f, 0.923879533f,
       0.991444861f, 0.991444861f, 0.0f);

// Three quarters of a hash has 0 to 23 in its top five bits: an angle in a quadrant, and two signs.
KERNEL Bits pickOf24(Bits hash) {
  return hash - (hash >> 2);
}

// A unit vector at 7.5° + 15°·k, the set of K.jpg's OpenSimplex2.
KERNEL Gradient gradientOf24(Bits hash) {
  precise Gradient gradient;
  gradient.x = signedLookup8(quadrantCosines, pickOf24(hash), 28);
  gradient.y = signedLookup8(quadrantSines, pickOf24(hash), 27);
  return gradient;
}

TABLE8(compassCosines, 1.0f, 0.707106781f, 0.0f, -0.707106781f, -1.0f, -0.707106781f, 0.0f,
       0.707106781f);
TABLE8(compassSines, 0.0f, 0.707106781f, 1.0f, 0.707106781f, 0.0f, -0.707106781f, -1.0f,
       -0.707106781f);

// A unit vector at 45°·k, where k is the top three bits.
KERNEL Gradient gradientOf8(Bits hash) {
  precise Gradient gradient;
  gradient.x = lookup8(compassCosines, hash >> 29);
  gradient.y = lookup8(compassSines, hash >> 29);
  return gradient;
}
