#pragma once

#include "engine/layers/rivers/river_network.h"
#include "engine/layers/watersheds/basin_solve.h"

namespace skerry {

/// What a `rivers` layer asks of eroded land.
struct ShedRiverSource {
  std::shared_ptr<const Landscape> landscape;
  /// The height as the `watersheds` layer left it, and as it is now.
  std::shared_ptr<const Program> eroded;
  std::shared_ptr<const Program> height;
  RiverOptions options;

  std::uint64_t hash() const;
};

/// The rivers and lakes of one basin.
struct BasinRivers : Bake {
  std::size_t bytes() const override;

  /// The basin's, at the network's level.
  Patch patch;
  /// In metres from the patch's first node.
  std::vector<RiverNode> nodes;
  /// By lake number. Entry 0 is sea level.
  std::vector<float> lakeLevels;
  /// For each cell, the lake whose level holds there. Empty if there are no lakes, as is the next.
  std::vector<std::uint16_t> pools;
  /// How far the ground is lowered, to make the lakes' beds.
  Sheet lakeBeds;
};

std::shared_ptr<const BasinRivers> riversOf(const ShedRiverSource& source, const SolvedBasin& basin,
                                            const CpuBackend& cpu);

}  // namespace skerry
