#pragma once

#include "engine/graph/bake_cache.h"
#include "engine/graph/pass_source.h"
#include "engine/graph/region.h"
#include "engine/layers/watersheds/patch.h"

namespace skerry {

/// The passes of a grid_spline kernel read this: planes of values at the nodes of a square patch.
class NodeTable : public Bake {
 public:
  /// The nodes that the table needs, to serve the square of `served`.
  static Patch neededFor(const Patch& served);

  NodeTable(const LevelLattice& lattice, const Patch& served);
  /// Nodes that `patch` lacks are 0.
  void addPlane(const Sheet& values, const Patch& patch);

  static Pass passOf(const std::shared_ptr<const NodeTable>& table, int plane);
  std::size_t bytes() const override { return sizeof *this + words_.capacity() * 4; }

 private:
  Patch served_;
  Region region_;
  Words words_;
};

}  // namespace skerry
