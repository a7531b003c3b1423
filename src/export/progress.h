#pragma once

#include <mutex>

#include "engine/core/work.h"
#include "export/export.h"

namespace skerry {

/// Follows an export for its monitor. While it lives, the thread that made it works for the export:
/// its bakes are counted, and it stops when the monitor says so. Any thread may call it.
class Progress {
 public:
  /// The two times are rough, and only weigh sampling against baking.
  Progress(const ExportMonitor& monitor, double totalSamples, double samplingSeconds,
           double bakingSeconds);

  /// Throws Cancelled if the monitor says so. With no samples, that is all it does.
  void advance(double samples = 0);

 private:
  Work watchedWork();
  void report();

  const ExportMonitor& monitor_;
  double totalSamples_;
  double samplingSeconds_;
  double bakingSeconds_;
  double samplesDone_ = 0;
  double secondsBaked_ = 0;
  std::mutex mutex_;
  WorkScope scope_;
};

}  // namespace skerry
