#pragma once

#include "engine/graph/cpu_backend.h"
#include "engine/graph/region.h"
#include "engine/layers/rivers/lakes.h"

namespace skerry {

struct RiverOptions {
  double seaLevel = 0;
  /// Drainage cells across a full-size island.
  int resolution = 512;
  /// The area that must drain to a place for a river to start there.
  double catchmentSquareMetres = 0;
  /// Of a river that drains one square kilometre.
  double widthMetres = 0;
  double meander = 0;
  bool hasLakes = true;
  double leastLakeSquareMetres = 0;
  double leastLakeDepthMetres = 0;

  std::uint64_t hash() const;
  /// Drainage cells across a region.
  int cellsAcross(const Region& region) const;
};

/// A point on a river's centre line.
struct RiverNode {
  /// In metres from the south-west corner of the island's map.
  Vec2 place;
  /// The height of the water, which is never above that of a node upstream.
  double level = 0;
  double halfWidth = 0;
  /// How far beyond the water the river reshapes the ground.
  double reach = 0;
  /// An earlier node, or −1 for a mouth, which lies in the ocean.
  int downstream = -1;
};

struct RiverNetwork {
  double cellMetres = 0;
  SquareGrid<Ground> ground;
  Lakes lakes;
  std::vector<RiverNode> nodes;
};

/// Solves the drainage of one island on the heights that `height` gives.
RiverNetwork makeRiverNetwork(const Region& region, const Program& height,
                              const RiverOptions& options, const CpuBackend& cpu);

}  // namespace skerry
