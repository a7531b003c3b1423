#pragma once

#include "io/export.h"

namespace skerry {

/// Writes a row for each item that the plan's `scatter` layers place in the box, less its east and
/// north edges. Returns how many. Throws as runExport() does, and InputError if it has no such
/// layer.
std::size_t saveScatterCsv(const Plan& plan, const Box& metres, const Backend& backend,
                           const std::filesystem::path& file, const ExportMonitor& monitor = {});

}  // namespace skerry
