#pragma once

#include "engine/layers/watersheds/basins.h"
#include "engine/layers/watersheds/hollows.h"

namespace skerry {

/// One level of one basin, solved as a whole.
struct SolvedBasin : Bake {
  explicit SolvedBasin(Wear worn) : wear(std::move(worn)) {}
  std::size_t bytes() const override {
    return sizeof *this + wear.bytes() + weights.size() * sizeof(float) + isHome.size() / 4 +
           outlets.size() + streams.size() * sizeof(StreamNode);
  }

  /// Over the territory and a little more.
  Wear wear;
  /// Its weight in a blend of basins: above 0 in its territory, and falling to 0 just outside.
  Sheet weights;
  /// The cells of its territory. At each level, every node of the world is in one basin's.
  std::vector<bool> isHome;
  /// The cells of the hollows that water cannot leave.
  std::vector<int> sinks;
  /// The cells whose water must stay in the basin at the next level too.
  std::vector<bool> isBound;
  std::vector<StreamNode> streams;
  /// See outletNumbers().
  std::vector<std::uint8_t> outlets;
  /// Only at the network's level.
  std::vector<Hollow> hollows;
  /// Equal for equal bakes.
  std::uint64_t key = 0;
};

/// Covers all that a basin's solutions depend on.
std::uint64_t basinHash(const Landscape& landscape, const Territory& territory);

/// For a level from 1 to the network's.
std::shared_ptr<const SolvedBasin> solvedBasin(const Landscape& landscape, BasinId basin, int level,
                                               const CpuBackend& cpu);

}  // namespace skerry
