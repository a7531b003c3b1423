#include "engine/layers/watersheds/node_table.h"

#include "engine/layers/islands/island_frame.h"
#include "kernels/grid_spline.h"

namespace skerry {

Patch NodeTable::neededFor(const Patch& served) {
  return served.grown(kernels::grid_spline::border);
}

// The kernel has its values at the middles of cells, so it serves half a cell past the last nodes.
NodeTable::NodeTable(const LevelLattice& lattice, const Patch& served) : served_(served) {
  const Box box = lattice.boxOf(served);
  region_ = {.center = (box.low + box.high) / 2,
             .radius = served.width * lattice.cellMetres(served.level) / 2};
}

void NodeTable::addPlane(const Sheet& values, const Patch& patch) {
  const Patch needed = neededFor(served_);
  const std::size_t first = words_.size();
  words_.reserve(first + needed.size());
  words_.resize(first + needed.size());
  needed.sharedWith(patch).forEach([&](std::int64_t x, std::int64_t y, int) {
    words_[first + needed.cellAt(x, y)] = realWord(values[patch.cellAt(x, y)]);
  });
}

Pass NodeTable::passOf(const std::shared_ptr<const NodeTable>& table, int plane) {
  namespace spline = kernels::grid_spline;
  const spline::Args args{islandFrame<spline::IslandFrame>(table->region_, table->served_.width),
                          static_cast<std::uint32_t>(plane * neededFor(table->served_).size()), 0};
  return {packArgs(args), {table, &table->words_}, table->region_.box()};
}

}  // namespace skerry
