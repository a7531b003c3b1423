#pragma once

#include <memory>

#include "engine/graph/region.h"

namespace skerry {

/// Where islands lie: discs that never overlap, each filling a region. One of full size always lies
/// at the origin.
struct IslandLayout {
  bool endless = false;
  double sizeMetres = 0;
  /// The share of darts that are thrown.
  double density = 1;
  std::uint64_t seed = 0;
  /// For the nodes that draw a single island in a world with a period.
  Wrap wrap;

  /// An endless layout throws one dart in each cell of three ever finer lattices. A dart stays
  /// unless it overlaps a dart of its own lattice with a higher rank, or an island of a coarser one
  /// (Matérn's second hard-core process), so each can be decided from its surroundings alone.
  std::shared_ptr<const RegionLayout> regions() const;
};

}  // namespace skerry
