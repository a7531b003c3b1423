#pragma once

#include "engine/geometry/relaxation.h"
#include "engine/geometry/voronoi.h"
#include "engine/layers/islands/island_shape.h"

namespace skerry {

struct CellOptions {
  /// On a full-size map. Smaller islands have fewer.
  int count = 10000;
  Relaxation relaxation = Relaxation::Lloyd;
  int passes = 3;
  double cornerSmoothing = 0;

  std::uint64_t hash() const;
};

enum class CellKind : std::uint8_t { Land, Ocean, Lake };

/// One island as Voronoi cells, in the map units of its shape.
struct IslandCells {
  std::vector<Vec2> sites;
  VoronoiGraph graph;
  std::vector<float> elevations;
  /// Water that a flood from the border of the map reaches is ocean.
  std::vector<CellKind> kinds;
};

IslandCells makeIslandCells(const Region& island, const IslandShape& shape,
                            const CellOptions& options, double coastLevel, const CpuBackend& cpu);

}  // namespace skerry
