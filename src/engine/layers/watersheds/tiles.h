#pragma once

#include "engine/layers/watersheds/basin_solve.h"

namespace skerry {

/// What can be read from eroded land.
enum class ShedPlane {
  /// The height, less Kept times the input.
  Base,
  /// How much of the input's finest detail is left.
  Kept,
  Flow,
  Sediment,
  /// From −1 on wet valley floors to 1 on crests.
  Ridge,
  /// 1 on hillsides, and 0 on deposits and along streams, where added relief would dam the water.
  Hillside,
};

/// A smooth field through one plane's values at the nodes of the finest level. Views get the
/// coarsest level that their pixels allow.
Field shedField(const std::shared_ptr<const Landscape>& landscape, ShedPlane plane,
                Coordinate period);

/// The level for pixels of this size. It is under 1 where erosion is too small to see.
int levelFor(const LevelLattice& lattice, double detailMetres);

/// What `height`, which is made from this landscape's fields, adds to `eroded` at some places on
/// a basin's streams. It bakes no other part of the landscape.
std::vector<float> addedAlongStreams(const Landscape& landscape, const SolvedBasin& basin,
                                     const Program& eroded, const Program& height,
                                     std::span<const Vec2> places, const CpuBackend& cpu);

}  // namespace skerry
