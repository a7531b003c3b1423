#pragma once

#include "engine/core/turn.h"
#include "engine/recipe/scatter_sampler.h"
#include "export/export.h"

namespace skerry {

inline constexpr const char* scatterCsvHeader = "layer,kind,x,y,height,size,heading,biome,id\n";

std::string scatterCsvRows(const ScatterSampler& sampler, std::span<const ScatterItem> items);

/// Writes a row for each item that the plan's `scatter` layers place in a box on the sheet, less
/// its east and north edges. Returns how many. Throws as runExport() does, and InputError if it has
/// no such layer.
std::size_t saveScatterCsv(const Plan& plan, const Box& sheet, const Turn& turn,
                           const Backend& backend, const std::filesystem::path& file,
                           const ExportMonitor& monitor = {});

}  // namespace skerry
