#pragma once

#include "engine/geometry/square_grid.h"
#include "engine/layers/islands/island_cells.h"

namespace skerry {

struct ReliefOptions {
  double summitMetres = 0;
  double seaDepthMetres = 0;
  /// How far inland slopes are smoothed, in map units.
  double smoothing = 0;
  /// 0 for slopes that rise straight from the shore, 1 for wide plains.
  double plains = 0;

  std::uint64_t hash() const;
};

/// Turns elevations from 0 to 1 into metres above sea level.
class HeightProfile {
 public:
  /// `topElevation` becomes the summit.
  HeightProfile(const ReliefOptions& options, const IslandShape& shape, double coastLevel,
                double topElevation);
  double operator()(double elevation) const;

 private:
  double coastLevel_;
  double landSpan_;
  double summitMetres_;
  double seaDepthMetres_;
  double plains_;
};

// The grids below cover an island's map with cell-centred samples, row 0 to the south.

/// The middle of each cell of a grid, in map units.
std::vector<Vec2> gridPlaces(int side, const IslandShape& shape);

/// Metres above sea level, from elevations that have features down to `grain` map units. They reach
/// the shared sea floor well inside the island's disc, and `rimCells` from its edge.
SquareGrid<float> smoothRelief(const SquareGrid<float>& elevations, double grain, double rimCells,
                               const IslandShape& shape, const ReliefOptions& options,
                               double coastLevel);

}  // namespace skerry
