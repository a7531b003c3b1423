#pragma once

#include "engine/layers/watersheds/land.h"
#include "engine/layers/watersheds/wear.h"

namespace skerry {

/// A patch of ground that is about to be eroded.
struct ErosionPlot {
  /// `coarse` is what the level above did around the patch, or null at the top. The patch starts
  /// and ends on nodes of that level.
  ErosionPlot(const Landscape& landscape, const Patch& nodes, const Wear* coarse,
              const CpuBackend& cpu);

  /// Smooth noise a few cells wide, mostly within ±0.3, for one of these purposes.
  enum class Bumps { Routing, BendEast, BendNorth, Rock };
  Sheet bumps(Bumps purpose) const;

  /// The target with bumps in proportion to its slope, so that streams wander and merge.
  Sheet routingGround(float age) const;

  Patch patch;
  float cellMetres;
  Land land;
  /// Random bits for each cell.
  std::vector<std::uint64_t> chance;
  /// The input, less what coarser levels have worn from it. An outlet keeps this height.
  Sheet target;
  /// A little above the input's highest ground nearby. No hill grows past it.
  Sheet skyline;
  /// The general slope of the target.
  Sheet lie;
  /// What the level above left.
  Sheet sediment;

 private:
  void inherit(const Wear& coarse, const Landscape& landscape);
};

}  // namespace skerry
