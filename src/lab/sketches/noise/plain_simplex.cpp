// Ken Perlin's simplex noise (2001), with R² = 1/2.

#include "lab/sketches/noise/plain_simplex.h"

#include "engine/geometry/lattice.h"

namespace skerry {

PlainSimplex::Sample PlainSimplex::at(const VecN& place) const {
  constexpr double gain = 100;
  const int dimensions = place.size();
  const double skew = simplexSkew(dimensions);
  const VecN onLattice = skewed(place, skew);
  VecN corner = onLattice;
  for (int i = 0; i < dimensions; ++i) corner[i] = std::floor(onLattice[i]);
  // The simplex's corners are reached by stepping along the axes, furthest first.
  std::array<int, 5> axes{0, 1, 2, 3, 0};
  const VecN fraction = onLattice - corner;
  std::ranges::stable_sort(std::span(axes).first(dimensions), std::greater(),
                           [&](int axis) { return fraction[axis]; });

  Sample sample;
  sample.slopes.fill(VecN::filled(dimensions, 0));
  for (int step = 0; step <= dimensions; corner[axes[step++]] += 1) {
    const VecN offset = skewed(onLattice - corner, oppositeSkew(dimensions, skew));
    const double room = 0.5 - dot(offset, offset);
    if (room <= 0) continue;
    Hash hash;
    for (const double index : corner) hash.add(std::llround(index));
    const Tuple& tuple = tuples_[hash.add(seed_).value() % tuples_.size()];
    const double cube = gain * room * room * room;
    for (std::size_t k = 0; k < tuple.size(); ++k) {
      const double incline = dot(tuple[k], offset);
      sample.values[k] += cube * room * incline;
      sample.slopes[k] = sample.slopes[k] + (tuple[k] * room - offset * (8 * incline)) * cube;
    }
  }
  return sample;
}

VecN randomDirection(int dimensions, Random& random) {
  for (VecN point = VecN::filled(dimensions, 0);;) {
    for (int i = 0; i < dimensions; ++i) point[i] = random.uniform(-1, 1);
    if (length(point) > 0.1 && length(point) <= 1) return unitOf(point);
  }
}

VecN squareTo(std::span<const VecN> axes, VecN vector) {
  for (const VecN& axis : axes) vector = vector - axis * dot(axis, vector);
  return unitOf(vector);
}

}  // namespace skerry
