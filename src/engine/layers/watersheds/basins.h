#pragma once

#include <compare>

#include "engine/layers/watersheds/land.h"

namespace skerry {

/// A basin is all the land whose water ends in one block of the lattice: in the sea there, or in a
/// hollow that is lower than all around it. It has that block's numbers.
struct BasinId {
  std::int64_t row = 0;
  std::int64_t column = 0;
  // NOLINTNEXTLINE(modernize-use-nullptr): Clang 14 sees a 0 in the defaulted comparison.
  auto operator<=>(const BasinId&) const = default;
};

/// The nodes of level 0 that belong to a basin.
struct Territory : Bake {
  /// With two nodes to spare on every side.
  Patch patch;
  std::vector<bool> isOwn;
  /// Covers the above.
  std::uint64_t hash = 0;

  std::size_t bytes() const override { return sizeof *this + isOwn.size(); }
};

/// No node lies more than this many blocks from the block of its basin.
inline constexpr int basinReachBlocks = 9;

/// The basins that own any of these nodes of level 0, in order.
std::vector<BasinId> basinsOf(const Landscape& landscape, const Patch& nodes,
                              const CpuBackend& cpu);

std::shared_ptr<const Territory> territoryOf(const Landscape& landscape, BasinId basin,
                                             const CpuBackend& cpu);

}  // namespace skerry
