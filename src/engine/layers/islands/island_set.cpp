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

std::shared_ptr<const IslandCells> IslandSet::cellsOf(const Island& island,
                                                      const CpuBackend& cpu) const {
  const std::uint64_t key =
      hashOf(std::string_view("cells"), islandHash(island), shape.hash(), cells.hash());
  const auto bake = cpu.bakes().get<CellBake>(key, [&] {
    return CellBake(
        makeIslandCells(island, IslandShape(island, shape), cells, shape.coastLevel, cpu));
  });
  return {bake, &bake->cells};
}

void IslandSet::addToOverlay(const Box& metres, double detailMetres, const CpuBackend& cpu,
                             IslandOverlay& overlay) const {
  for (const Island& island : layout.within(metres, bakedIslandPixels * detailMetres)) {
    const IslandShape outline(island, shape);
    const auto toWorld = [&](Vec2 place) {
      return island.map().low + place * outline.metresPerUnit();
    };
    // The corners of a map may overlap other islands.
    const auto shows = [&](Vec2 point) {
      return length(point - island.center) < island.radius && point.x >= metres.low.x &&
             point.x <= metres.high.x && point.y >= metres.low.y && point.y <= metres.high.y;
    };
    const auto addShown = [&](const std::vector<Vec2>& places, std::vector<Vec2>& points) {
      for (const Vec2 place : places) {
        if (shows(toWorld(place))) points.push_back(toWorld(place));
      }
    };

    const auto baked = cellsOf(island, cpu);
    for (const VoronoiEdge& edge : baked->graph.edges) {
      const Vec2 from = toWorld(baked->graph.corners[edge.corners[0]]);
      const Vec2 to = toWorld(baked->graph.corners[edge.corners[1]]);
      if (shows(from) || shows(to)) overlay.cellEdges.push_back({from, to});
    }
    addShown(baked->sites, overlay.sites);
    addShown(outline.summits(cpu), overlay.highPoints);
  }
}

}  // namespace skerry
