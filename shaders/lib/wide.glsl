// 64-bit integers as two halves. A position counts 1/65536 m. A lattice coordinate has its cell in
// the high half and its fraction in the low half.

struct Wide {
  Bits high;
  Bits low;
};

// The same in every lane, for kernel arguments.
struct UniformWide {
  uint high;
  uint low;
};

KERNEL Wide makeWide(Bits high, Bits low) {
  Wide result;
  result.high = high;
  result.low = low;
  return result;
}

KERNEL Wide widen(UniformWide value) {
  return makeWide(value.high, value.low);
}

KERNEL Wide addWide(Wide a, Wide b) {
  Bits low = a.low + b.low;
  Bits high = a.high + b.high;
  return makeWide(plusOneWhere(low < a.low, high), low);
}

KERNEL Wide subtractWide(Wide a, Wide b) {
  Bits high = a.high - b.high;
  return makeWide(select(a.low < b.low, high - 1u, high), a.low - b.low);
}

KERNEL Wide doubleWide(Wide a) {
  return makeWide((a.high << 1) | (a.low >> 31), a.low << 1);
}

// A signed position times a rate in 2^-64 cells per position unit. Cells wrap at 2^32.
KERNEL Wide toLattice(Wide position, UniformWide rate) {
  Bits signCorrection = (0u - (position.high >> 31)) & rate.low;
  Bits high = 0u;
  Bits low = 0u;
  multiplyMiddle(position.high, position.low, rate.high, rate.low, high, low);
  return makeWide(high + (position.high * rate.high - signCorrection), low);
}

// The same for a rate in two's complement.
KERNEL Wide toSignedLattice(Wide position, UniformWide rate) {
  Wide product = toLattice(position, rate);
  return makeWide(product.high - (position.low & (0u - (rate.high >> 31))), product.low);
}

// One plus the top 23 bits of a lattice fraction.
KERNEL Real onePlusFraction(Bits fraction) {
  return asReal((fraction >> 9) | 0x3F800000u);
}

// In [0, 1).
KERNEL Real fractionOf(Bits fraction) {
  precise Real result = onePlusFraction(fraction) - 1.0f;
  return result;
}

// A position moved by less than 2^24 m.
KERNEL Wide moveBy(Wide position, Real metres) {
  precise Real whole = floorOf(metres);
  precise Real units = (metres - whole) * 65536.0f;
  Bits wholeBits = toBits(whole);
  Bits high = (wholeBits >> 16) | ((0u - (wholeBits >> 31)) << 16);
  Wide moved = addWide(position, makeWide(high, wholeBits << 16));
  return addWide(moved, makeWide(0u, toBits(floorOf(units))));
}

// Metres from a local origin to a position. The nearer the origin, the more digits survive.
KERNEL Real metresFrom(UniformWide origin, Wide position) {
  Wide offset = subtractWide(position, widen(origin));
  precise Real whole = toReal(offset.high) * 65536.0f + toReal(offset.low >> 16);
  precise Real metres = whole + toReal(offset.low & 0xFFFFu) * 1.52587891e-5f;
  return metres;
}
