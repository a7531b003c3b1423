#pragma once

#include "export/export.h"
#include "export/vectors.h"
#include "formats/earth_location.h"

namespace skerry {

/// To the nearest thousandth, which JSON then writes in few digits.
inline double toThousandths(double value) {
  return std::round(value * 1000) / 1000 + 0.0;
}

/// A feature collection, with one feature on each line. It is in world metres, or else in those of
/// a place's projection.
std::string geoJsonOf(const Vectors& vectors, const Turn& turn,
                      const std::optional<EarthLocation>& earth = {});

/// Whether a text starts as that does.
bool isOurGeoJson(std::string_view text);

/// Writes the features of a box on the sheet, and returns how many. Throws as runExport() does.
std::size_t saveGeoJson(const Plan& plan, const Box& sheet, const Turn& turn,
                        const Backend& backend, const std::filesystem::path& file,
                        const ExportMonitor& monitor = {});

}  // namespace skerry
