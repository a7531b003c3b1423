#pragma once

#include <memory>

#include "engine/graph/cpu_backend.h"
#include "engine/layers/watersheds/patch.h"

namespace skerry {

/// The fields that steer erosion, as the outputs of one program, in this order.
struct Land {
  Sheet height;
  /// From 0 for ground that is protected to 1.
  Sheet exposure;
  /// From 0 to 1.
  Sheet hardness;
  /// 1 is ordinary.
  Sheet rain;
  /// Noise from −1 to 1, which gives each district its own character.
  Sheet district;

  static constexpr int fieldCount = 5;
};

/// All that the land of a `watersheds` layer depends on.
struct Landscape {
  LevelLattice lattice;
  /// Land::height alone.
  std::shared_ptr<const Program> height;
  std::shared_ptr<const Program> land;
  /// Water ends on any ground that is no higher, such as the plain around an image.
  float seaLevel = 0;
  float age = 0;
  /// How far slopes run before they gather into valleys.
  float slopeMetres = 1;
  /// The width of valley floors, where 1 is ordinary.
  float floorWidth = 1;

  std::uint64_t hash() const;
  /// The same, with only what is drawn over these nodes.
  std::uint64_t hashWithin(const Patch& patch) const;

  /// The square kilometres that one such slope drains.
  float slopeFlow() const { return slopeMetres * slopeMetres * 1e-6F; }

  /// Levels above 0, which only views ask for, leave out detail that is finer than their cells.
  Sheet heightsOf(const Patch& patch, const CpuBackend& cpu) const;
  Land landOf(const Patch& patch, const CpuBackend& cpu) const;
};

/// The first sample needs `ground` over whole basins. Throws InputError if its bakes, less those
/// of `spared`, would take too long.
void checkQuickToBake(const LevelLattice& lattice, const Program& ground,
                      const Program* spared = nullptr);

/// Roughly how long one core takes to erode so many cells at one level.
double solveSeconds(const Landscape& landscape, double cells);

}  // namespace skerry
