#include "engine/layers/watersheds/shed_overlays.h"

#include <algorithm>

#include "engine/layers/watersheds/levels.h"
#include "engine/layers/watersheds/tiles.h"

namespace skerry {
namespace {

constexpr const char* streamsOverlay = "River network";
constexpr const char* basinsOverlay = "Basins";

using CellLine = std::function<void(Vec2 from, Vec2 to)>;

void traceStreams(const SolvedBasin& basin, const CellLine& draw) {
  for (const StreamNode& node : basin.streams) {
    if (node.downstream >= 0) draw(node.place, basin.streams[node.downstream].place);
  }
}

// Between the cells that drain to one outlet and those that do not, by marching squares.
void traceDivides(const SolvedBasin& basin, const CellLine& draw) {
  const Patch& patch = basin.wear.patch;
  constexpr std::array<Vec2, 4> middles{{{0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}}};
  for (int cell = 0; cell + patch.width + 1 < patch.size(); ++cell) {
    const std::array around{cell, cell + 1, cell + patch.width + 1, cell + patch.width, cell};
    std::array<Vec2, 4> ends;
    int count = 0;
    for (int side = 0; side < 4; ++side) {
      if (basin.outlets[around[side]] != basin.outlets[around[side + 1]])
        ends[count++] = patch.placeOf(cell) + middles[side];
    }
    for (int k = 1; k < count; ++k) draw(ends[k - 1], ends[k]);
  }
}

}  // namespace

std::vector<OverlayKind> shedOverlayKinds() {
  return {{.name = streamsOverlay, .color = Color::fromPacked(0x1565e8)},
          {.name = basinsOverlay, .color = Color::fromPacked(0xf0502a)}};
}

std::vector<OverlaySource> shedOverlays(const std::shared_ptr<const Landscape>& landscape) {
  const auto source = [&](const char* name, void (*trace)(const SolvedBasin&, const CellLine&)) {
    const auto add = [landscape, trace](const Box& metres, double detailMetres,
                                        const CpuBackend& cpu, Overlay& overlay) {
      const LevelLattice& lattice = landscape->lattice;
      if (levelFor(lattice, detailMetres) < 1) return;
      constexpr double pixelsInCell = 3;
      const int level =
          std::clamp(levelFor(lattice, pixelsInCell * detailMetres), 1, lattice.networkLevel());
      const double cellMetres = lattice.cellMetres(level);
      for (const auto& basin :
           basinsUnder(*landscape, lattice.patchAround(metres, level), level, cpu)) {
        const Vec2 corner = lattice.boxOf(basin->wear.patch).low;
        trace(*basin, [&](Vec2 from, Vec2 to) {
          const Vec2 start = corner + from * cellMetres;
          if (!overlaps(squareAbout(start, 4 * cellMetres), metres)) return;
          overlay.lines.push_back({start, corner + to * cellMetres});
        });
      }
    };
    return OverlaySource{name, add};
  };
  return {source(streamsOverlay, traceStreams), source(basinsOverlay, traceDivides)};
}

}  // namespace skerry
