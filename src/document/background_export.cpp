#include "document/background_export.h"

#include <chrono>

namespace skerry {

BackgroundExport::BackgroundExport(ExportRequest request, std::shared_ptr<const Backend> backend,
                                   Workers& workers)
    : output_(request.output) {
  thread_ = std::async(std::launch::async,
                       [this, request = std::move(request), backend = std::move(backend),
                        &workers] { run(request, *backend, workers); });
}

BackgroundExport::~BackgroundExport() {
  cancel();
  thread_.wait();
}

void BackgroundExport::run(const ExportRequest& request, const Backend& backend, Workers& workers) {
  using Clock = std::chrono::steady_clock;
  Clock::time_point lastWake;
  const auto onProgress = [&](double fraction) {
    progress_ = fraction;
    if (Clock::now() - lastWake < std::chrono::milliseconds(150)) return;
    lastWake = Clock::now();
    workers.wake();
  };
  try {
    outcome_.report =
        runExport(request, backend,
                  {.onProgress = onProgress, .isCancelled = [&] { return cancelled_.load(); }});
  } catch (const Cancelled&) {
    outcome_.cancelled = true;
  } catch (const std::exception& failure) {
    outcome_.error = failure.what();
  }
  finished_ = true;
  workers.wake();
}

}  // namespace skerry
