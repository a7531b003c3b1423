// A call for one point would leave all lanes but one idle, so here each lane takes an octave.

#define HAS_POINT_PATH

// toLattice(), for one position.
inline std::uint64_t latticeOf(Coordinate position, UniformWide rate) {
  const std::uint64_t low = static_cast<uint>(position);
  const std::uint64_t whole = std::uint64_t{rate.high} << 32 | rate.low;
  return static_cast<std::uint64_t>(position >> 32) * whole + low * rate.high +
         (low * rate.low >> 32);
}

inline Coordinate firstCoordinate(Wide position) {
  uint high[laneCount];
  uint low[laneCount];
  storeLanes(position.high, high);
  storeLanes(position.low, low);
  return static_cast<Coordinate>(std::uint64_t{high[0]} << 32 | low[0]);
}

inline void runPoint(const Batch& batch, const Args& args) {
  const Site at{&batch, 0, 0};
  Position place{
      static_cast<Coordinate>(std::uint64_t{batch.x.high[0]} << 32 | batch.x.low[0]) + batch.shift.x,
      static_cast<Coordinate>(std::uint64_t{batch.y.high[0]} << 32 | batch.y.low[0]) + batch.shift.y};
  if (args.warped != 0U) {
    place = {firstCoordinate(moveBy(positionX(at), readInput(at, 0))),
             firstCoordinate(moveBy(positionY(at), readInput(at, 1)))};
  }

  const int count = visibleOctaves(at, args);
  float sum = args.octaves[count - 1].finerMean;
  std::uint64_t u = 0;
  std::uint64_t v = 0;
  for (int first = 0; first < count; first += laneCount) {
    const int used = std::min(laneCount, count - first);
    uint halves[4][laneCount] = {};
    float gains[2][laneCount] = {};
    for (int k = 0; k < used; ++k) {
      const Octave& octave = args.octaves[first + k];
      u *= 2;
      v *= 2;
      if (octave.doubles == 0U) {
        const UniformWide across = isSkewed ? octave.crossRate : UniformWide{};
        u = latticeOf(place.x, octave.rate) + latticeOf(place.y, across);
        v = latticeOf(place.x, across) + latticeOf(place.y, octave.rate);
      }
      const std::uint64_t ownU = u + (std::uint64_t{octave.offsetU.high} << 32 | octave.offsetU.low);
      const std::uint64_t ownV = v + (std::uint64_t{octave.offsetV.high} << 32 | octave.offsetV.low);
      halves[0][k] = static_cast<uint>(ownU >> 32);
      halves[1][k] = static_cast<uint>(ownU);
      halves[2][k] = static_cast<uint>(ownV >> 32);
      halves[3][k] = static_cast<uint>(ownV);
      gains[0][k] = octave.scale;
      gains[1][k] = octave.amplitude;
    }
    const Lattice point = makeLattice(makeWide(loadLanes(halves[0]), loadLanes(halves[1])),
                                      makeWide(loadLanes(halves[2]), loadLanes(halves[3])));
    float signals[laneCount];
    storeLanes(basis(at, args, point, Gain{loadLanes(gains[0]), loadLanes(gains[1])}), signals);
    for (int k = 0; k < used; ++k) {
      const Octave& octave = args.octaves[first + k];
      sum += args.folded != 0U ? octave.foldBias + octave.foldFactor * std::abs(signals[k])
                               : signals[k];
    }
  }
  writeOutput(at, 0, sum);
}
