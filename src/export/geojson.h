#pragma once

#include "export/export.h"
#include "export/vectors.h"

namespace skerry {

/// To the nearest thousandth, which JSON then writes in few digits.
inline double toThousandths(double value) {
  return std::round(value * 1000) / 1000 + 0.0;
}

/// A feature collection in world metres, with one feature on each line.
std::string geoJsonOf(const Vectors& vectors, const Turn& turn);

/// Whether a text starts as that does.
bool isOurGeoJson(std::string_view text);

/// Writes the features of a box on the sheet, and returns how many. Throws as runExport() does.
std::size_t saveGeoJson(const Plan& plan, const Box& sheet, const Turn& turn,
                        const Backend& backend, const std::filesystem::path& file,
                        const ExportMonitor& monitor = {});

}  // namespace skerry
