#include "engine/layers/shaping/lattice_axis.h"

#include <algorithm>
#include <cmath>

namespace skerry {

LatticePlace placeOnLattice(Coordinate coordinate, double cellMetres) {
  const double place = toMetres(coordinate) / cellMetres;
  const double below = std::floor(place);
  return {static_cast<std::int64_t>(below), place - below};
}

Coordinate coordinateOfNode(std::int64_t node, double cellMetres) {
  return toCoordinate(static_cast<double>(node) * cellMetres);
}

LatticeAxis::LatticeAxis(std::span<const Coordinate> coordinates, double cellMetres, int span)
    : firsts(coordinates.size()), fractions(coordinates.size()) {
  std::vector<std::int64_t> starts(coordinates.size());
  for (std::size_t i = 0; i < coordinates.size(); ++i) {
    const LatticePlace place = placeOnLattice(coordinates[i], cellMetres);
    starts[i] = place.node - (span / 2 - 1);
    fractions[i] = place.fraction;
  }

  std::vector<std::int64_t> sorted = starts;
  std::sort(sorted.begin(), sorted.end());
  std::vector<std::int64_t> numbers;
  for (const std::int64_t start : sorted) {
    std::int64_t next = numbers.empty() ? start : std::max(start, numbers.back() + 1);
    for (; next < start + span; ++next) numbers.push_back(next);
  }
  for (std::size_t i = 0; i < starts.size(); ++i) {
    firsts[i] = std::lower_bound(numbers.begin(), numbers.end(), starts[i]) - numbers.begin();
  }
  nodes.reserve(numbers.size());
  for (const std::int64_t number : numbers) {
    nodes.push_back(coordinateOfNode(number, cellMetres));
  }
}

double cellForPeriod(double cellMetres, Coordinate period) {
  if (period == 0) return cellMetres;
  // Fewer nodes would not find the mean of a whole period.
  constexpr double fewestCells = 4;
  return toMetres(period) / std::max(std::round(toMetres(period) / cellMetres), fewestCells);
}

}  // namespace skerry
