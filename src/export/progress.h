#pragma once

#include <algorithm>
#include <mutex>

#include "export/export.h"

namespace skerry {

/// Counts an export's samples for its monitor. Any thread may call it.
class Progress {
 public:
  Progress(const ExportMonitor& monitor, double totalSamples)
      : monitor_(monitor), total_(totalSamples) {}

  /// Throws Cancelled if the monitor says so. With no samples, that is all it does.
  void advance(double samples = 0) {
    const std::lock_guard lock(mutex_);
    if (monitor_.isCancelled && monitor_.isCancelled()) throw Cancelled();
    done_ += samples;
    if (monitor_.onProgress && samples > 0) monitor_.onProgress(std::min(done_ / total_, 1.0));
  }

 private:
  const ExportMonitor& monitor_;
  double total_;
  double done_ = 0;
  std::mutex mutex_;
};

}  // namespace skerry
