#pragma once

#include <atomic>
#include <future>
#include <memory>

#include "export/export.h"
#include "jobs/workers.h"

namespace skerry {

struct ExportOutcome {
  ExportReport report;
  /// Why it failed, or nothing.
  std::string error;
  bool cancelled = false;
};

/// An export that runs in the background, from a copy of the recipe, while editing goes on.
class BackgroundExport {
 public:
  /// `workers` is woken as it advances, and must outlive it.
  BackgroundExport(ExportRequest request, std::shared_ptr<const Backend> backend, Workers& workers);
  /// Cancels and waits.
  ~BackgroundExport();

  const std::filesystem::path& output() const { return output_; }
  double progress() const { return progress_; }
  void cancel() { cancelled_ = true; }
  /// Null while it runs.
  const ExportOutcome* outcome() const { return finished_ ? &outcome_ : nullptr; }

 private:
  void run(const ExportRequest& request, const Backend& backend, Workers& workers);

  std::filesystem::path output_;
  std::atomic<double> progress_ = 0;
  std::atomic<bool> cancelled_ = false;
  std::atomic<bool> finished_ = false;
  ExportOutcome outcome_;
  std::future<void> ended_;
  JobTicket ticket_;
};

}  // namespace skerry
