#include "export/progress.h"

#include <algorithm>

namespace skerry {

Progress::Progress(const ExportMonitor& monitor, double totalSamples, double samplingSeconds,
                   double bakingSeconds)
    : monitor_(monitor),
      totalSamples_(totalSamples),
      samplingSeconds_(samplingSeconds),
      bakingSeconds_(bakingSeconds),
      scope_(watchedWork()) {}

void Progress::advance(double samples) {
  const std::lock_guard lock(mutex_);
  if (monitor_.isCancelled && monitor_.isCancelled()) throw Cancelled();
  samplesDone_ += samples;
  if (samples > 0) report();
}

Work Progress::watchedWork() {
  Work work = currentWork();
  work.isCancelled = [this] {
    const std::lock_guard lock(mutex_);
    return monitor_.isCancelled && monitor_.isCancelled();
  };
  work.onBaked = [this](double seconds) {
    const std::lock_guard lock(mutex_);
    secondsBaked_ += seconds;
    report();
  };
  return work;
}

void Progress::report() {
  if (!monitor_.onProgress) return;
  const double sampled = std::min(samplesDone_ / totalSamples_, 1.0);
  // Bakes that were in the cache never report, and there may be more than were expected.
  const double baked =
      std::clamp(secondsBaked_, sampled * bakingSeconds_, std::max(sampled, 0.99) * bakingSeconds_);
  monitor_.onProgress((sampled * samplingSeconds_ + baked) / (samplingSeconds_ + bakingSeconds_));
}

}  // namespace skerry
