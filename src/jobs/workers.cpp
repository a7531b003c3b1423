#include "jobs/workers.h"

#include "jobs/scheduler.h"
#include "platform/process.h"

namespace skerry {
namespace {

Work workOf(Job& job) {
  const auto isAbandoned = [&job] {
    const Job::Clock::time_point since = job.unwantedSince;
    if (since == Job::Clock::time_point::max()) return false;
    return job.scheduler->isClosing() || Job::Clock::now() - since > Workers::grace;
  };
  return {.crew = &job, .isAbandoned = isAbandoned};
}

}  // namespace

JobTicket& JobTicket::operator=(JobTicket&& other) noexcept {
  setWanted(false);
  job_ = std::move(other.job_);
  return *this;
}

void JobTicket::setWanted(bool isWanted) {
  if (!job_ || job_->isWanted() == isWanted) return;
  job_->unwantedSince = isWanted ? Job::Clock::time_point::max() : Job::Clock::now();
  job_->scheduler->reconsider();
}

struct Workers::State {
  std::function<void()> wake;
  /// Shared with tickets, which may outlive this.
  std::shared_ptr<Scheduler> scheduler;
  std::atomic<std::uint64_t> submitted = 0;
  std::atomic<std::uint64_t> finished = 0;
};

Workers::Workers(std::function<void()> wake, int cores) : state_(std::make_unique<State>()) {
  state_->wake = std::move(wake);
  state_->scheduler = std::make_shared<Scheduler>(cores > 0 ? cores : usableCores());
}

Workers::~Workers() {
  state_->scheduler->close();
}

int Workers::cores() const {
  return state_->scheduler->cores();
}

JobTicket Workers::submit(Priority priority, std::function<bool()> job) {
  const bool counts = priority != Priority::Background;
  if (counts) ++state_->submitted;
  const auto own = std::make_shared<Job>(state_->scheduler, priority);
  state_->scheduler->submit(own, [this, counts, own = own.get(), job = std::move(job)] {
    const WorkScope scope(workOf(*own));
    const bool hasNews = job();
    const bool wasLast = counts && ++state_->finished == state_->submitted;
    if (hasNews || wasLast) wake();
  });
  return JobTicket(own);
}

void Workers::run(const std::function<void()>& work) {
  Job job(state_->scheduler, Priority::Background);
  const WorkScope scope({.crew = &job});
  state_->scheduler->runHere(job, work);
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
