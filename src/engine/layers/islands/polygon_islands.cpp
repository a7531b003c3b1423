// Islands as flat polygons. See shaders/kernels/island_polygons.glsl for how a sample finds its
// cell.

#include <algorithm>

#include "engine/graph/region_passes.h"
#include "engine/layers/islands/island_frame.h"
#include "engine/layers/islands/island_set.h"
#include "kernels/island_polygons.h"

namespace skerry {
namespace {

namespace flat = kernels::island_polygons;

struct PolygonBake : Bake {
  std::size_t bytes() const override { return table.size() * 4; }

  int bucketsAcross = 0;
  std::uint32_t bucketStart = 0;
  Words table;
};

struct CellExtent {
  double south = 1e30;
  double farthest = 0;
};

// In map units, with `farthest` measured from the middle of the map.
std::vector<CellExtent> cellExtents(const IslandCells& cells, double radius) {
  std::vector<CellExtent> extents(cells.sites.size());
  for (const VoronoiEdge& edge : cells.graph.edges) {
    for (const int cell : edge.cells) {
      for (const int corner : edge.corners) {
        if (cell < 0) continue;
        const Vec2 place = cells.graph.corners[corner];
        extents[cell] = {std::min(extents[cell].south, place.y),
                         std::max(extents[cell].farthest, length(place - Vec2{radius, radius}))};
      }
    }
  }
  return extents;
}

PolygonBake bakePolygons(const IslandSet& set, const Region& island, const CpuBackend& cpu) {
  const IslandShape shape(island, set.shape);
  const auto cells = set.cellsOf(island, cpu);
  const double radius = shape.side() / 2;
  const std::vector<CellExtent> extents = cellExtents(*cells, radius);
  const float top = *std::max_element(cells->elevations.begin(), cells->elevations.end());
  const HeightProfile profile(set.relief, shape, set.shape.coastLevel, top);

  PolygonBake bake;
  const int across = static_cast<int>(std::sqrt(static_cast<double>(cells->sites.size())) / 2) + 1;
  const auto bucketOf = [&](double units) {
    return std::clamp(static_cast<int>(units / shape.side() * across), 0, across - 1);
  };
  // Covers the rounding of a sample's place to a float.
  const double slack = shape.side() * 1e-5;
  std::vector<Words> buckets(static_cast<std::size_t>(across) * across);
  for (const VoronoiEdge& edge : cells->graph.edges) {
    Vec2 west = cells->graph.corners[edge.corners[0]];
    Vec2 east = cells->graph.corners[edge.corners[1]];
    const int below = edge.cells[west.x < east.x ? 1 : 0];
    if (west.x > east.x) std::swap(west, east);
    if (below < 0 || west.x == east.x) continue;

    // A cell that the rim would cut joins the sea floor whole.
    const double elevation = extents[below].farthest < radius ? cells->elevations[below] : 0;
    const auto record = static_cast<std::uint32_t>(bake.table.size());
    const double metres = shape.metresPerUnit();
    bake.table.insert(
        bake.table.end(),
        {realWord(west.x * metres), realWord(east.x * metres), realWord(west.y * metres),
         realWord((east.y - west.y) / (east.x - west.x)), realWord(profile(elevation)),
         realWord(cells->kinds[below] == CellKind::Lake ? 1 : 0)});
    const int lastRow = bucketOf(std::max(west.y, east.y) + slack);
    for (int j = bucketOf(extents[below].south - slack); j <= lastRow; ++j) {
      for (int i = bucketOf(west.x - slack); i <= bucketOf(east.x + slack); ++i) {
        buckets[j * across + i].push_back(record);
      }
    }
  }
  bake.bucketsAcross = across;
  bake.bucketStart = appendBuckets(bake.table, buckets);
  bake.table.shrink_to_fit();
  return bake;
}

class PolygonPasses final : public RegionPasses {
 public:
  explicit PolygonPasses(const IslandSet& set)
      : RegionPasses(set.layout.regions(), hashOf(std::string_view("polygons"), set.hash()), 0),
        set_(set) {}

 private:
  std::optional<int> gradeFor(const Region& island, double detailMetres) const override {
    // With its cells down to a pixel or two, the smooth approximation in the inputs does as well.
    if (2 * island.radius < bakedIslandPixels * detailMetres) return {};
    return exact;
  }

  double ownSeconds(const Region& island, int /*grade*/) const override {
    return set_.cells.count * island.scale * 3e-7;
  }

  BakeCache::Pointer bake(const Region& island, int /*grade*/,
                          const CpuBackend& cpu) const override {
    return std::make_shared<PolygonBake>(bakePolygons(set_, island, cpu));
  }

  Pass passOf(const Region& island, const BakeCache::Pointer& made) const override {
    const auto& bake = static_cast<const PolygonBake&>(*made);
    const flat::Args args{islandFrame<flat::IslandFrame>(island, bake.bucketsAcross),
                          bake.bucketStart};
    return {packArgs(args), {made, &bake.table}};
  }

  IslandSet set_;
};

}  // namespace

Field IslandSet::polygons() const {
  return makeField({.kernel = &flat::kernel,
                    .inputs = {smoothHeight(), constantField(0)},
                    .outputCount = 2,
                    .passes = std::make_shared<PolygonPasses>(*this),
                    .wrap = layout.wrap});
}

}  // namespace skerry
