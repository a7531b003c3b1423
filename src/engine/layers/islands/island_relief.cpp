#include "engine/layers/islands/island_relief.h"

#include <algorithm>

#include "engine/core/exact_math.h"

namespace skerry {
namespace {

// The sea floor is reached where the elevation has fallen to this share of the coast level.
constexpr double floorShare = 0.42;
// The sea bed's slope at the shore, as a share of its mean slope.
constexpr double shelfSlope = 0.14;

}  // namespace

std::uint64_t ReliefOptions::hash() const {
  return hashOf(summitMetres, seaDepthMetres, smoothing, plains);
}

HeightProfile::HeightProfile(const ReliefOptions& options, const IslandShape& shape,
                             double coastLevel, double topElevation)
    : coastLevel_(coastLevel),
      // An island that barely breaks the surface stays low.
      landSpan_(std::max(topElevation - coastLevel, 0.25)),
      summitMetres_(options.summitMetres * shape.tallness()),
      seaDepthMetres_(options.seaDepthMetres),
      plains_(options.plains * 0.9) {}

double HeightProfile::operator()(double elevation) const {
  if (elevation >= coastLevel_) {
    const double rise = (elevation - coastLevel_) / landSpan_;
    const double concave = rise * rise * 2 / (rise + 1);
    return summitMetres_ * (rise + (concave - rise) * plains_);
  }
  // A shelf, a slope, and then a floor that is met without a crease.
  const double out = std::min((1 - elevation / coastLevel_) / (1 - floorShare), 1.0);
  const double drop = out * out * out * (4 - 3 * out);
  return -seaDepthMetres_ * (drop + shelfSlope * out * (1 - out) * (1 - out));
}

std::vector<Vec2> gridPlaces(int side, const IslandShape& shape) {
  std::vector<Vec2> places;
  for (int j = 0; j < side; ++j) {
    for (int i = 0; i < side; ++i) places.push_back(Vec2{i + 0.5, j + 0.5} * (shape.side() / side));
  }
  return places;
}

SquareGrid<float> smoothRelief(const SquareGrid<float>& elevations, double grain, double rimCells,
                               const IslandShape& shape, const ReliefOptions& options,
                               double coastLevel) {
  // The coast follows the cells closely. Mountains must be smooth for erosion to follow them, and
  // the sea bed should be.
  const double cellsPerUnit = elevations.side / shape.side();
  SquareGrid<float> relief = blurred(elevations, grain * cellsPerUnit);
  const SquareGrid<float> broad = blurred(relief, options.smoothing * cellsPerUnit);
  const std::vector<Vec2> places = gridPlaces(relief.side, shape);
  const double radius = shape.side() / 2;
  for (int cell = 0; cell < relief.size(); ++cell) {
    const double share = 0.2 + 0.8 * exact::smoothStep(0, 0.16, std::abs(broad[cell] - coastLevel));
    const double toRim = (radius - length(places[cell] - Vec2{radius, radius})) * cellsPerUnit;
    const double inside = exact::smoothStep(rimCells, 3 * rimCells + 20 * cellsPerUnit, toRim);
    relief[cell] =
        static_cast<float>((relief[cell] + (broad[cell] - relief[cell]) * share) * inside);
  }

  const float top = *std::max_element(relief.cells.begin(), relief.cells.end());
  const HeightProfile profile(options, shape, coastLevel, top);
  for (float& value : relief.cells) value = static_cast<float>(profile(value));
  return relief;
}

}  // namespace skerry
