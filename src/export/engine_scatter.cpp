#include "export/engine_scatter.h"

#include <fmt/format.h>

#include "engine/recipe/scatter_sampler.h"
#include "export/engine_rules.h"

namespace skerry {
namespace {

// For one layer in one file. No engine takes many more as instances.
constexpr double mostEngineCandidates = 8e6;
constexpr double candidatesInBlock = 40000;

class ScatterLister {
 public:
  ScatterLister(const ExportJob& job, const Tile& tile, const Sampler& sampler)
      : sampler_(sampler), items_(job.plan), space_(job), sheet_(job.sheetOf(tile)) {
    // It takes the gap up to the next tile, if there is one.
    const Raster& mosaic = job.mosaic;
    const Tile next = job.tileAt(tile.column + 1, tile.row + 1);
    if (next.column < job.tiling.columns) sheet_.high.x = mosaic.x(next.firstSampleColumn);
    if (next.row < job.tiling.rows) sheet_.low.y = mosaic.y(next.firstSampleRow);
  }

  std::vector<std::string> write(AtomicFile& file) const {
    std::vector<std::string> warnings;
    const Vec2 span = sheet_.high - sheet_.low;
    file.write(engineScatterHeader);
    for (int layer = 0; layer < std::ssize(items_.layers()); ++layer) {
      const double rank =
          items_.rankLimit(layer, std::sqrt(span.x * span.y), mostEngineCandidates, 0);
      if (rank > 0) writeLayer(layer, rank, file);
      if (rank >= 1) continue;
      warnings.push_back(fmt::format(
          R"(the region has room for too many items of "{}", so they are {}; use tiles or a smaller )"
          "extent, or export them to a .csv file",
          items_.layers()[layer].id,
          rank > 0 ? fmt::format("thinned to {:.2g}% of the most that fit", 100 * rank)
                   : "left out"));
    }
    return warnings;
  }

 private:
  void writeLayer(int layer, double rank, AtomicFile& file) const {
    const Box world = sampler_.turn.boxInWorld(sheet_);
    const Vec2 span = world.high - world.low;
    const double side =
        std::sqrt(candidatesInBlock / (rank * items_.layers()[layer].expectedCandidates(1)));
    const Vec2 blocks{std::ceil(span.x / side), std::ceil(span.y / side)};
    const auto corner = [&](double column, double row) {
      return Vec2{std::lerp(world.low.x, world.high.x, column / blocks.x),
                  std::lerp(world.low.y, world.high.y, row / blocks.y)};
    };
    for (int row = 0; row < blocks.y; ++row) {
      std::vector<std::string> texts(static_cast<std::size_t>(blocks.x));
      spreadWork(texts.size(), 1, [&](std::size_t index, std::size_t) {
        const auto column = static_cast<double>(index);
        const Box block{corner(column, row), corner(column + 1, row + 1)};
        if (!overlaps(sampler_.turn.boxOnSheet(block), sheet_)) return;
        texts[index] = rowsOf(items_.itemsIn(layer, block, sampler_.backend, rank));
      });
      for (const std::string& text : texts) file.write(text);
    }
  }

  std::string rowsOf(const std::vector<ScatterItem>& items) const {
    const int decimals = space_.length(1) > 1 ? 1 : 3;
    std::string rows;
    for (const ScatterItem& item : items) {
      const Vec2 place = sampler_.turn.toSheet(item.place);
      if (!holdsHalfOpen(sheet_, place)) continue;
      const auto [x, y, z] = space_.position(place, item.height);
      const char* tree = item.isConifer() ? "conifer" : "broadleaf";
      fmt::format_to(std::back_inserter(rows),
                     "0x{0:016x},{1},{2},{3:.{10}f},{4:.{10}f},{5:.{10}f},{6:.{10}f},{7:.1f},{8},"
                     "{9}\n",
                     item.id, items_.layers()[item.layer].id,
                     item.kind == ScatterKind::Rock ? "rock" : tree, x, y, z,
                     space_.length(item.size), space_.yaw(item.headingDegrees), toHex(item.color()),
                     biomes()[static_cast<unsigned>(item.biome)].name, decimals);
    }
    return rows;
  }

  const Sampler& sampler_;
  ScatterSampler items_;
  EngineSpace space_;
  Box sheet_;
};

}  // namespace

std::vector<std::string> writeEngineScatter(const ExportJob& job, const Tile& tile,
                                            const Sampler& sampler, AtomicFile& file) {
  return ScatterLister(job, tile, sampler).write(file);
}

}  // namespace skerry
