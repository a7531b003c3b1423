#pragma once

#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/core/error.h"
#include "engine/core/raster.h"
#include "engine/graph/backend.h"
#include "engine/recipe/plan.h"
#include "export/export_request.h"

namespace skerry {

/// What ExportRequest::map can be for this plan, "height" first: its channels, and the maps
/// that are made from them.
std::vector<std::string> exportMaps(const Plan& plan);

/// A request with its defaults filled in.
struct ExportOutline {
  Format format = Format::Png;
  /// Samples across one file.
  int width = 0;
  int height = 0;
  /// Between samples.
  double stepMetres = 0;
  /// Why the export will take far longer than its size suggests, or empty.
  std::string slowness;
  /// What the engine would refuse or change.
  std::vector<std::string> cautions;
};

/// Throws the InputError that runExport() would, without touching the disk. It is quick enough to
/// call as a dialog is filled in. `plan` must be the request's recipe, compiled.
ExportOutline checkExport(const ExportRequest& request, const Plan& plan);

/// Why sampling a grid will take far longer than its size suggests, or empty.
std::string slownessOf(const Program& program, Vec2 spanMetres, double stepMetres);
inline std::string slownessOf(const Program& program, const Raster& raster) {
  return slownessOf(program, raster.span(), raster.step());
}

/// All are optional, and may be called on worker threads, one call at a time.
struct ExportMonitor {
  /// Gets ExportOutline::slowness, if there is any, before the work starts.
  std::function<void(const std::string&)> onSlowStart;
  /// Rises from 0 to 1.
  std::function<void(double fraction)> onProgress;
  /// Polled often. Once it is true, runExport() throws Cancelled.
  std::function<bool()> isCancelled;
};

struct ExportReport {
  /// Those written, the main one first.
  std::vector<std::filesystem::path> files;
  /// Lines for people: what was made, the numbers to type on import, measured errors.
  std::vector<std::string> notes;
  /// Lines about what was lost, such as clamped samples.
  std::vector<std::string> warnings;
};

/// Blocks until the export is on disk. Throws InputError, Failure or Cancelled, and then leaves
/// earlier files as they were, except for tiles that it had finished.
ExportReport runExport(const ExportRequest& request, const Backend& backend,
                       const ExportMonitor& monitor = {});

}  // namespace skerry
