#include "engine/layers/islands/island_set.h"

#include "engine/layers/islands/island_frame.h"

namespace skerry {
namespace {

struct CellBake : Bake {
  explicit CellBake(IslandCells made) : cells(std::move(made)) {}
  std::size_t bytes() const override {
    return (cells.sites.size() + cells.graph.corners.size()) * sizeof(Vec2) +
           cells.graph.edges.size() * sizeof(VoronoiEdge) +
           cells.kinds.size() * (sizeof(float) + sizeof(CellKind));
  }

  IslandCells cells;
};

}  // namespace

std::shared_ptr<const IslandCells> IslandSet::cellsOf(const Region& island,
                                                      const CpuBackend& cpu) const {
  const std::uint64_t key =
      hashOf(std::string_view("cells"), island.hash(), shape.hash(), cells.hash());
  const BakeOrder order{key, hasPolygons ? std::optional(island.box()) : std::nullopt,
                        cellSeconds(island)};
  const auto bake = cpu.bakes().get<CellBake>(order, [&] {
    return CellBake(
        makeIslandCells(island, IslandShape(island, shape), cells, shape.coastLevel, cpu));
  });
  return {bake, &bake->cells};
}

double IslandSet::cellSeconds(const Region& island) const {
  return cells.count * island.scale * (cells.passes + 2) * 1e-6;
}

}  // namespace skerry
