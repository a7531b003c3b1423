#include "engine/geometry/rhombohedron.h"

#include <bit>

#include "engine/geometry/lattice.h"

namespace skerry {
namespace {

// The point nearest to `target` on the flat through one part, if it lies within that part. Bit i of
// `spanned` is set if the part runs along axis i, and bit i of `distant` if it lies at the far end
// of it. All of this is before skewing, where a squared distance is Σe² + coupling·(Σe)².
std::optional<VecN> nearestOnPart(const Rhombohedron& shape, const VecN& target, unsigned spanned,
                                  unsigned distant) {
  const int dimensions = target.size();
  const double coupling = shape.skew * (2 + dimensions * shape.skew);
  VecN point = shape.corner;
  double fixedSum = 0;
  for (int i = 0; i < dimensions; ++i) {
    if ((spanned >> i & 1) != 0) continue;
    point[i] += (distant >> i & 1) * shape.side;
    fixedSum += point[i] - target[i];
  }

  // Minimising along one spanned axis after another ends at the same offset on each.
  const double offset = -coupling * fixedSum / (1 + coupling * std::popcount(spanned));
  for (int i = 0; i < dimensions; ++i) {
    if ((spanned >> i & 1) == 0) continue;
    point[i] = target[i] + offset;
    if (point[i] < shape.corner[i] || point[i] > shape.corner[i] + shape.side) return {};
  }
  return point;
}

}  // namespace

std::optional<Contact> findContact(const Rhombohedron& shape, const VecN& center, double radius) {
  const int dimensions = center.size();
  const VecN target = skewed(center, oppositeSkew(dimensions, shape.skew));
  const unsigned everyAxis = (1U << dimensions) - 1;
  if (radius > 0 && nearestOnPart(shape, target, everyAxis, 0)) return Contact{center, dimensions};

  for (int rank = 0; rank < dimensions; ++rank) {
    for (unsigned spanned = 0; spanned < everyAxis; ++spanned) {
      if (std::popcount(spanned) != rank) continue;
      for (unsigned distant = 0; distant <= everyAxis; ++distant) {
        if ((distant & spanned) != 0) continue;
        const std::optional<VecN> nearest = nearestOnPart(shape, target, spanned, distant);
        if (!nearest) continue;
        const VecN point = skewed(*nearest, shape.skew);
        if (length(point - center) < radius) return Contact{point, rank};
      }
    }
  }
  return {};
}

}  // namespace skerry
