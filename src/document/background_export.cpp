#include "document/background_export.h"

#include <chrono>

namespace skerry {

BackgroundExport::BackgroundExport(ExportRequest request, std::shared_ptr<const Backend> backend,
                                   Workers& workers)
    : output_(request.output) {
  const auto ended = std::make_shared<std::promise<void>>();
  ended_ = ended->get_future();
  const auto job = [this, ended, request = std::move(request), backend = std::move(backend),
                    &workers] {
    run(request, *backend, workers);
    ended->set_value();
    return true;
  };
  ticket_ = workers.submit(Priority::Background, job);
}

BackgroundExport::~BackgroundExport() {
  cancel();
  ended_.wait();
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
}

}  // namespace skerry
