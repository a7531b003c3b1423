#include "export/scatter_csv.h"

#include <fmt/format.h>

#include <utility>

#include "engine/core/error.h"
#include "export/pipeline.h"
#include "platform/atomic_file.h"

namespace skerry {

std::string scatterCsvRows(const ScatterSampler& sampler, std::span<const ScatterItem> items) {
  std::string rows;
  for (const ScatterItem& item : items) {
    // Five decimals tell positions apart. Hexadecimal keeps spreadsheets from rounding an id.
    fmt::format_to(std::back_inserter(rows), "{},{},{:.5f},{:.5f},{},{},{},{},0x{:016x}\n",
                   sampler.layers()[item.layer].id,
                   item.kind == ScatterKind::Tree ? "tree" : "rock", item.place.x, item.place.y,
                   item.height, item.size, item.headingDegrees,
                   biomes()[static_cast<unsigned>(item.biome)].name, item.id);
  }
  return rows;
}

std::size_t saveScatterCsv(const Plan& plan, const Box& sheet, const Turn& turn,
                           const Backend& backend, const std::filesystem::path& file,
                           const ExportMonitor& monitor) {
  const ScatterSampler sampler(plan);
  if (sampler.layers().empty()) {
    throw InputError(
        "a .csv file lists trees and rocks, but the recipe has no enabled scatter layer");
  }
  AtomicFile output(file);
  output.write(scatterCsvHeader);
  std::size_t count = 0;
  withThreads(0, [&] {
    Progress progress(monitor, 1, 1, 0);
    double doneBefore = 0;
    sampler.forEach(
        turn.boxInWorld(sheet), backend, [&](std::span<const ScatterItem> found, double done) {
          std::vector<ScatterItem> items;
          std::ranges::copy_if(found, std::back_inserter(items), [&](const ScatterItem& item) {
            return holdsHalfOpen(sheet, turn.toSheet(item.place));
          });
          output.write(scatterCsvRows(sampler, items));
          count += items.size();
          progress.advance(done - std::exchange(doneBefore, done));
        });
  });
  output.commit();
  return count;
}

}  // namespace skerry
