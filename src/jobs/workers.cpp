#include "jobs/workers.h"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <atomic>

namespace skerry {

struct Workers::State {
  State(std::function<void()> onWake, int coreCount)
      : wake(std::move(onWake)),
        cores(coreCount),
        threads(2 * cores + spareThreads),
        limit(tbb::global_control::max_allowed_parallelism, threads + cores),
        arena(threads, 0) {}

  static constexpr int spareThreads = 6;

  std::function<void()> wake;
  int cores;
  /// Enough for the two maps of a comparison.
  int threads;
  /// Leaves room for an export beside the arena.
  tbb::global_control limit;
  tbb::task_arena arena;
  tbb::task_group jobs;
  std::atomic<std::uint64_t> submitted = 0;
  std::atomic<std::uint64_t> finished = 0;
};

Workers::Workers(std::function<void()> wake, int cores)
    : state_(std::make_unique<State>(std::move(wake),
                                     cores > 0 ? cores : tbb::info::default_concurrency())) {}

Workers::~Workers() {
  state_->arena.execute([this] { state_->jobs.wait(); });
}

int Workers::cores() const {
  return state_->cores;
}

void Workers::submit(std::function<bool()> job) {
  ++state_->submitted;
  state_->arena.enqueue(state_->jobs.defer([this, job = std::move(job)] {
    const bool hasNews = job();
    const bool wasLast = ++state_->finished == state_->submitted;
    if (hasNews || wasLast) wake();
  }));
}

void Workers::wake() const {
  if (state_->wake) state_->wake();
}

std::uint64_t Workers::submitted() const {
  return state_->submitted;
}

std::uint64_t Workers::finished() const {
  return state_->finished;
}

}  // namespace skerry
