// Functions built only from operations that round the same way on every processor.

KERNEL Real clampTo(Real value, Real low, Real high) {
  return minOf(maxOf(value, low), high);
}

KERNEL Real saturate(Real value) {
  return clampTo(value, 0.0f, 1.0f);
}

KERNEL Real lerp(Real from, Real to, Real share) {
  precise Real result = from + (to - from) * share;
  return result;
}

// 0 up to `start`, 1 from `start` + 1 / `inverseWidth`, and a straight line between.
KERNEL Real ramp(Real value, Real start, Real inverseWidth) {
  precise Real share = (value - start) * inverseWidth;
  return saturate(share);
}

// ramp() with both corners rounded off.
KERNEL Real smoothRamp(Real value, Real start, Real inverseWidth) {
  precise Real share = ramp(value, start, inverseWidth);
  precise Real result = share * share * (3.0f - 2.0f * share);
  return result;
}

// Rises from 0 at 0, and levels off at 1.
KERNEL Real easeOut(Real value) {
  precise Real share = saturate(value);
  precise Real result = share * (2.0f - share);
  return result;
}

// Negates the value where the top bit of `sign` is set.
KERNEL Real flipSign(Real value, Bits signSource) {
  return asReal(asBits(value) ^ (signSource & 0x80000000u));
}

// For 1e-30 < x < 1e30, with a relative error of 1.5e-7. The first guess is Chris Lomont's (2003).
KERNEL Real inverseRoot(Real x) {
  precise Real halfX = 0.5f * x;
  precise Real guess = asReal(0x5F375A86u - (asBits(x) >> 1));
  guess = guess * (1.5f - halfX * guess * guess);
  guess = guess * (1.5f - halfX * guess * guess);
  guess = guess * (1.5f - halfX * guess * guess);
  return guess;
}

KERNEL Real squareRoot(Real x) {
  precise Real root = x * inverseRoot(maxOf(x, 1e-30f));
  return root;
}

KERNEL Real squaredNorm(Real x, Real y) {
  precise Real squared = x * x + y * y;
  return squared;
}

// For 1e-30 < x < 1e30, with a relative error of 1.5e-7.
KERNEL Real reciprocal(Real x) {
  precise Real guess = asReal(0x7EF311C7u - asBits(x));
  guess = guess * (2.0f - x * guess);
  guess = guess * (2.0f - x * guess);
  guess = guess * (2.0f - x * guess);
  return guess;
}

// A channel's value, kept clear of infinity and of denormals, which GPUs may flush to zero.
KERNEL Real tamed(Real value) {
  return select(absOf(value) < 1e-15f, 0.0f, clampTo(value, -1e9f, 1e9f));
}
