#pragma once

#include <optional>

#include "engine/core/hash.h"
#include "engine/graph/pass_source.h"
#include "engine/layers/rivers/river_network.h"
#include "kernels/river_beds.h"

namespace skerry {

/// What shapes a river's bed without changing its bake.
struct RiverBed {
  /// A share of the width.
  double depth = 0;
  double bankSlope = 0;
  /// From 0 to 1. Above 0, the kernel needs a noise as its fifth input.
  double bars = 0;

  std::uint64_t hash() const { return hashOf(depth, bankSlope, bars); }
};

/// A river network, however it was found, in the form that shaders/lib/river_table.glsl reads.
///
/// The river_beds kernel then covers the region's whole square, with its west and south edges but
/// not the other two. Squares that abut join without a seam if they have cells of one size, list
/// the same segments within reach of their border, and agree on an apron of two cells.
class RiverBake : public Bake {
 public:
  /// With a `limit`, nothing changes outside that box, whose edges are all included.
  RiverBake(const Region& region, const RiverNetwork& network, std::optional<Box> limit = {});
  std::size_t bytes() const override { return table_.size() * 4; }

  /// `made` must be a RiverBake, which the pass keeps alive.
  static Pass passOf(const BakeCache::Pointer& made, const RiverBed& bed);

 private:
  kernels::river_beds::Args args_{};
  Words table_;
};

}  // namespace skerry
