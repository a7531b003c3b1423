/// Where one octave reads and writes the running sums of a strip, from the top row down.
struct Strip {
  const float* from = nullptr;
  std::ptrdiff_t fromStride = 0;
  Plane to = {};
};

/// Adds a signal to the next row. A sum that starts at +0 never becomes −0.
template <bool folded>
KERNEL void accumulate(Strip& strip, Real signal, const Octave& octave) {
  storeLanes(loadLanes(strip.from) + (folded ? fold(signal, octave) : signal), strip.to.values);
  strip.from += strip.fromStride;
  strip.to.values += strip.to.stride;
}
