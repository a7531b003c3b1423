#include "engine/layers/bases/lattice_frame.h"

#include "engine/geometry/lattice.h"

namespace skerry {
namespace {

std::vector<VecN> identityAxes(int dimensions) {
  std::vector<VecN> axes(dimensions);
  for (int i = 0; i < dimensions; ++i) axes[i] = VecN::unit(dimensions, i);
  return axes;
}

LatticeFrame cubicFrame(Orientation orientation) {
  if (orientation == Orientation::Unturned) return {0, identityAxes(3), identityAxes(3), 2};
  if (orientation == Orientation::AboutDiagonal) {
    // The half turn has thirds for entries, so the turned lattice repeats in cubes of side 3.
    return {0, turnAboutDiagonal(3), {{-1, 2, 2}, {2, -1, 2}, {2, 2, -1}}, 2};
  }
  std::vector<VecN> axes = identityAxes(3);
  for (VecN& axis : axes) axis = transformed(turnDownDiagonal(3), axis);
  return {0, axes, {{1, -1, 0}, {1, 1, -2}, {1, 1, 1}}, 2};
}

LatticeFrame unwrappedFrame(LatticeKind kind, Orientation orientation) {
  const std::vector<VecN> inFour{{1, -1, 0, 0}, {0, 0, 1, -1}, {1, 1, 1, 1}, {1, 1, -1, -1}};
  switch (kind) {
    case LatticeKind::Square:
      return {0, identityAxes(2), identityAxes(2)};
    case LatticeKind::Triangular:
      return {simplexSkew(2), identityAxes(2), {{1, 1}, {-1, 1}}};
    // The Coxeter plane holds no lattice vector, so every slice along it has the same statistics.
    case LatticeKind::FiveA4:
      return {oppositeSkew(4, simplexSkew(4)), coxeterAxes(4), inFour, 5};
    case LatticeKind::A4Star:
      return {simplexSkew(4), coxeterAxes(4), inFour};
    default:
      return cubicFrame(orientation);
  }
}

}  // namespace

double LatticeFrame::repeatLength(int index) const {
  return length(skewed(repeats[index], oppositeSkew(dimensions(), skew)));
}

LatticeFrame latticeFrame(LatticeKind kind, Orientation orientation, bool wraps) {
  LatticeFrame frame = unwrappedFrame(kind, orientation);
  // Each of these lies along the main diagonal or square to it, so skewing does not turn it.
  if (wraps) std::transform(frame.repeats.begin(), frame.repeats.end(), frame.axes.begin(), unitOf);
  return frame;
}

std::uint32_t lengthsInPeriod(Coordinate period, double lengthMetres, std::uint32_t most) {
  return static_cast<std::uint32_t>(
      std::clamp<double>(std::round(toMetres(period) / lengthMetres), 1, most));
}

}  // namespace skerry
