#include "engine/core/work.h"

#include <algorithm>
#include <exception>

#include "engine/core/error.h"

namespace skerry {
namespace {

thread_local const Work* innermostWork = nullptr;

Work inStage(WorkStage* stage) {
  Work work = currentWork();
  work.stage = stage;
  return work;
}

}  // namespace

const Work& currentWork() {
  static const Work none;
  return innermostWork != nullptr ? *innermostWork : none;
}

WorkScope::WorkScope(Work work) : work_(std::move(work)), outer_(innermostWork) {
  innermostWork = &work_;
}

WorkScope::~WorkScope() {
  innermostWork = outer_;
}

WorkStage::WorkStage(double shareOfBake)
    : outer_(currentWork()), shareOfBake_(shareOfBake), scope_(inStage(this)) {}

WorkStage::~WorkStage() {
  if (std::uncaught_exceptions() == 0) advance(1);
}

void WorkStage::advance(double share) {
  const double before = done_.fetch_add(share);
  const double gain = std::min(share, 1 - before);
  if (gain > 0 && outer_.onBakeShare) outer_.onBakeShare(gain * shareOfBake_);
}

void checkpoint() {
  const Work& work = currentWork();
  if ((work.isCancelled && work.isCancelled()) || (work.isAbandoned && work.isAbandoned())) {
    throw Cancelled();
  }
}

void spreadWork(std::size_t count, std::size_t grain,
                const std::function<void(std::size_t, std::size_t)>& body) {
  const Work& work = currentWork();
  const Work within = inStage(nullptr);
  const std::size_t runs = (count + grain - 1) / grain;
  const auto run = [&](std::size_t index) {
    const WorkScope scope(within);
    if (work.crew != nullptr) work.crew->giveWay();
    checkpoint();
    body(index * grain, std::min(count, (index + 1) * grain));
    if (work.stage != nullptr) work.stage->advance(1 / static_cast<double>(runs));
  };
  if (work.crew != nullptr && runs > 1) {
    work.crew->forEach(runs, static_cast<bool>(work.onBakeShare), run);
    return;
  }
  for (std::size_t index = 0; index < runs; ++index) run(index);
}

void standAside(const std::function<void()>& wait) {
  Crew* const crew = currentWork().crew;
  crew != nullptr ? crew->standAside(wait) : wait();
}

}  // namespace skerry
