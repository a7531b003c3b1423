#include "lab/sketches/noise/lattice_ideas.h"

#include <numbers>

#include "engine/geometry/lattice.h"

namespace skerry {
namespace {

double circulantDeterminant(const VecN& row) {
  return row[0] * row[0] * row[0] + row[1] * row[1] * row[1] + row[2] * row[2] * row[2] -
         3 * row[0] * row[1] * row[2];
}

int largestAxis(const VecN& point) {
  return static_cast<int>(std::max_element(point.begin(), point.end()) - point.begin());
}

bool isWhole(const VecN& point) {
  return std::all_of(point.begin(), point.end(),
                     [](double x) { return std::abs(x - std::round(x)) < 1e-9; });
}

bool isOnLattice(CubicKind kind, const VecN& point) {
  if (kind == CubicKind::FaceCentred) return isWhole(point) && isWhole({point.sum() / 2});
  return isWhole(point) ||
         (kind == CubicKind::BodyCentred && isWhole(point + VecN::filled(3, 0.5)));
}

}  // namespace

std::vector<VecN> circulantRows(const VecN& firstRow) {
  const int size = firstRow.size();
  std::vector<VecN> rows(size, firstRow);
  for (int j = 0; j < size; ++j) {
    for (int i = 0; i < size; ++i) rows[j][(i + j) % size] = firstRow[i];
  }
  return rows;
}

VecN circulantInverse(const VecN& firstRow) {
  const double a = firstRow[0];
  const double b = firstRow[1];
  const double c = firstRow[2];
  return VecN{a * a - b * c, c * c - a * b, b * b - a * c} * (1 / circulantDeterminant(firstRow));
}

Packing circulantPacking(const VecN& firstRow) {
  const std::vector<VecN> basis = circulantRows(firstRow);
  Packing packing{INFINITY};
  forEachWholePoint(3, -3, 3, [&](const VecN& steps) {
    const double distance = length(transformed(basis, steps));
    // Loose enough that a typed 0.333 counts as a third.
    constexpr double alike = 2e-3;
    if (distance == 0 || distance > packing.nearestDistance + alike) return;
    if (distance < packing.nearestDistance - alike) packing.nearestCount = 0;
    packing.nearestDistance = std::min(packing.nearestDistance, distance);
    ++packing.nearestCount;
  });
  packing.density = std::numbers::pi / 6 * std::pow(packing.nearestDistance, 3) /
                    std::abs(circulantDeterminant(firstRow));
  return packing;
}

// With one more coordinate that brings their sum to 0, An is the whole points, and distances are
// the ordinary ones. Every step is then along the axis with the most left over.
std::vector<VecN> walkCopies(const VecN& place) {
  const int dimensions = place.size();
  const int axes = dimensions + 1;
  const double skew = simplexSkew(dimensions);
  VecN target = skewed(place, oppositeSkew(dimensions, skew)).resized(axes);
  VecN point = target;
  for (int i = 0; i < dimensions; ++i) point[i] = std::round(point[i]);
  target[dimensions] = -target.sum();
  point[dimensions] = -point.sum();
  while (true) {
    const VecN left = target - point;
    const int most = largestAxis(left);
    const int least = largestAxis(left * -1);
    if (left[most] - left[least] <= 1 + 1e-12) break;
    point[most] += 1;
    point[least] -= 1;
  }

  std::vector<VecN> found(axes);
  for (VecN& nearest : found) {
    nearest = skewed(point.resized(dimensions), skew);
    point = point + VecN::unit(axes, largestAxis(target - point)) - VecN::filled(axes, 1.0 / axes);
  }
  return found;
}

CubicRepeat turnedAsCubic(CubicKind kind) {
  // The turn is its own inverse, and treats the axes alike.
  const std::vector<VecN> turn = turnAboutDiagonal(3);
  CubicRepeat repeat{1};
  while (!isOnLattice(kind, turn[0] * repeat.period)) ++repeat.period;
  // Turned halves are sixths.
  forEachWholePoint(3, 0, 6 * repeat.period - 1, [&](const VecN& sixths) {
    const VecN point = sixths * (1.0 / 6);
    if (isOnLattice(kind, transformed(turn, point))) repeat.offsets.push_back(point);
  });
  return repeat;
}

}  // namespace skerry
