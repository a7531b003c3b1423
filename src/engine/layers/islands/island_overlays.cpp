#include "engine/layers/islands/island_overlays.h"

#include "engine/layers/islands/island_frame.h"

namespace skerry {
namespace {

constexpr const char* cellsOverlay = "Cells";
constexpr const char* sitesOverlay = "Sites";
constexpr const char* highPointsOverlay = "High points";

void addIslandMarks(const std::string& kind, const IslandSet& set, const Region& island,
                    const Box& metres, const CpuBackend& cpu, Overlay& overlay) {
  const IslandShape shape(island, set.shape);
  const auto toWorld = [&](Vec2 place) { return island.box().low + place * shape.metresPerUnit(); };
  // The corners of a region may overlap other islands.
  const auto shows = [&](Vec2 point) {
    return length(point - island.center) < island.radius && overlaps({point, point}, metres);
  };
  const auto addPoints = [&](const std::vector<Vec2>& places) {
    for (const Vec2 place : places) {
      if (shows(toWorld(place))) overlay.points.push_back(toWorld(place));
    }
  };
  if (kind == highPointsOverlay) return addPoints(shape.summits(cpu));

  const auto cells = set.cellsOf(island, cpu);
  const double spacing = 2 * island.radius / std::sqrt(static_cast<double>(cells->sites.size()));
  overlay.spacingMetres = std::max(overlay.spacingMetres, spacing);
  if (kind == sitesOverlay) return addPoints(cells->sites);

  for (const VoronoiEdge& edge : cells->graph.edges) {
    const Vec2 from = toWorld(cells->graph.corners[edge.corners[0]]);
    const Vec2 to = toWorld(cells->graph.corners[edge.corners[1]]);
    if (shows(from) || shows(to)) overlay.lines.push_back({from, to});
  }
}

}  // namespace

std::vector<OverlayKind> islandOverlayKinds() {
  using Mark = OverlayKind::Mark;
  return {{cellsOverlay, Mark::Line}, {sitesOverlay, Mark::Dot}, {highPointsOverlay, Mark::Peak}};
}

std::vector<OverlaySource> islandOverlays(const std::shared_ptr<const IslandSet>& set) {
  std::vector<OverlaySource> sources;
  for (const OverlayKind& kind : islandOverlayKinds()) {
    const auto add = [set, name = kind.name](const Box& metres, double detailMetres,
                                             const CpuBackend& cpu, Overlay& overlay) {
      for (const Region& island :
           set->layout.regions()->within(metres, bakedIslandPixels * detailMetres)) {
        addIslandMarks(name, *set, island, metres, cpu, overlay);
      }
    };
    sources.push_back({kind.name, add});
  }
  return sources;
}

}  // namespace skerry
