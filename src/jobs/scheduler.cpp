#include "jobs/scheduler.h"

#include <algorithm>
#include <system_error>
#include <utility>

namespace skerry {
namespace {

// Parts of a loop often wait for the same bake. Past so many waiting threads for each core, no more
// such parts start; the bake's own loops have as much room again.
constexpr int waitingThreadsPerCore = 4;

int countAtOrAbove(const std::vector<const Job*>& jobs, Priority priority) {
  return static_cast<int>(std::count_if(
      jobs.begin(), jobs.end(), [&](const Job* job) { return job->priority() >= priority; }));
}

void removeOne(std::vector<const Job*>& jobs, const Job& job) {
  jobs.erase(std::find(jobs.begin(), jobs.end(), &job));
}

}  // namespace

int Job::cores() const {
  return scheduler->cores();
}

void Job::forEach(std::size_t count, bool isAwaited, const std::function<void(std::size_t)>& body) {
  scheduler->forEach(*this, count, isAwaited, body);
}

void Job::standAside(const std::function<void()>& wait) {
  scheduler->standAside(*this, wait);
}

void Job::giveWay() {
  scheduler->giveWay(*this);
}

void Scheduler::submit(std::shared_ptr<Job> job, std::function<void()> work) {
  const Lock lock(mutex_);
  tasks_.push_back({std::move(job), std::move(work)});
  dispatch();
}

void Scheduler::runHere(const Job& job, const std::function<void()>& work) {
  Lock lock(mutex_);
  takeCore(job, lock);
  lock.unlock();
  std::exception_ptr failure;
  try {
    work();
  } catch (...) {
    failure = std::current_exception();
  }
  lock.lock();
  leaveCore(job);
  if (failure) std::rethrow_exception(failure);
}

void Scheduler::forEach(const Job& job, std::size_t count, bool isAwaited,
                        const std::function<void(std::size_t)>& body) {
  if (count == 0) return;
  Loop loop{&job, &body, count, isAwaited};
  Lock lock(mutex_);
  loops_.push_back(&loop);
  // This thread takes parts of its own loop only. Any other might need a bake that it is making.
  while (loop.next < loop.count) runPart(loop, lock);
  if (loop.running > 0) {
    leaveCore(job);
    changed_.wait(lock, [&] { return loop.running == 0; });
    takeCore(job, lock);
  }
  if (loop.failure) std::rethrow_exception(loop.failure);
}

void Scheduler::standAside(const Job& job, const std::function<void()>& wait) {
  Lock lock(mutex_);
  ++aside_;
  leaveCore(job);
  lock.unlock();
  std::exception_ptr failure;
  try {
    wait();
  } catch (...) {
    failure = std::current_exception();
  }
  lock.lock();
  --aside_;
  if (failure) {
    // Work that is ending need not queue for that.
    onCores_.push_back(&job);
    std::rethrow_exception(failure);
  }
  takeCore(job, lock);
}

void Scheduler::giveWay(const Job& job) {
  Lock lock(mutex_);
  const Priority priority = job.priority();
  if (priority == Priority::Immediate || countAtOrAbove(onCores_, priority) <= cores_) return;
  leaveCore(job);
  takeCore(job, lock);
}

void Scheduler::reconsider() {
  const Lock lock(mutex_);
  changed_.notify_all();
  dispatch();
}

void Scheduler::close() {
  Lock lock(mutex_);
  isClosing_ = true;
  changed_.wait(lock, [&] { return tasks_.empty() && idle_ == std::ssize(threads_); });
  isClosed_ = true;
  workOffered_.notify_all();
  lock.unlock();
  for (std::thread& thread : threads_) thread.join();
}

void Scheduler::serve() {
  Lock lock(mutex_);
  for (;;) {
    workOffered_.wait(lock, [&] { return isOffered_ || isClosed_; });
    if (isClosed_) return;
    isOffered_ = false;
    --idle_;
    workWhileThereIsRoom(lock);
    ++idle_;
    if (isClosing_) changed_.notify_all();
  }
}

void Scheduler::workWhileThereIsRoom(Lock& lock) {
  for (Choice choice = choose(); choice.exists; choice = choose()) {
    if (choice.loop != nullptr) {
      const Job& job = *choice.loop->job;
      onCores_.push_back(&job);
      runPart(*choice.loop, lock);
      removeOne(onCores_, job);
    } else {
      Task task = std::move(*choice.task);
      tasks_.erase(choice.task);
      onCores_.push_back(task.job.get());
      dispatch();
      lock.unlock();
      // What it owns goes while the mutex is free, since that may include tickets.
      std::exchange(task.work, nullptr)();
      lock.lock();
      removeOne(onCores_, *task.job);
    }
    if (!returning_.empty()) changed_.notify_all();
  }
}

Scheduler::Choice Scheduler::choose() {
  Choice choice;
  Priority best = Priority::Background;
  const auto isBetter = [&](Priority priority) {
    if (choice.exists && priority <= best) return false;
    const int busy = countAtOrAbove(onCores_, priority) + countAtOrAbove(returning_, priority);
    if (priority != Priority::Immediate && busy >= cores_) return false;
    best = priority;
    return true;
  };
  // Among equals, finish what has been begun, innermost first.
  for (std::size_t index = loops_.size(); index > 0; --index) {
    Loop* const loop = loops_[index - 1];
    const int room = waitingThreadsPerCore * cores_ * (loop->isAwaited ? 2 : 1);
    if (aside_ < room && isBetter(std::min(loop->job->priority(), Priority::Preview))) {
      choice = {{}, loop, true};
    }
  }
  for (auto task = tasks_.begin(); task != tasks_.end(); ++task) {
    if (isBetter(task->job->priority())) choice = {task, nullptr, true};
  }
  return choice;
}

// Each thread that takes up work calls this in turn, until there is no more room.
void Scheduler::dispatch() {
  // A thread that has been woken will look for itself. Waking another would only move work off the
  // threads that are already on their cores.
  if (isOffered_ || !choose().exists) return;
  if (idle_ > 0) {
    isOffered_ = true;
    workOffered_.notify_one();
    return;
  }
  try {
    threads_.emplace_back([this] { serve(); });
    ++idle_;
    isOffered_ = true;
  } catch (const std::system_error&) {
    // The system has no more threads to give. Loops go on with those that they have, and tasks
    // wait for one.
    if (threads_.empty() && !tasks_.empty()) throw;
  }
}

void Scheduler::runPart(Loop& loop, Lock& lock) {
  const std::size_t index = loop.next++;
  ++loop.running;
  if (loop.next == loop.count) std::erase(loops_, &loop);
  dispatch();
  lock.unlock();
  std::exception_ptr failure;
  try {
    (*loop.body)(index);
  } catch (...) {
    failure = std::current_exception();
  }
  lock.lock();
  if (failure && !loop.failure) {
    loop.failure = failure;
    loop.next = loop.count;
    std::erase(loops_, &loop);
  }
  if (--loop.running == 0 && loop.next == loop.count) changed_.notify_all();
}

void Scheduler::takeCore(const Job& job, Lock& lock) {
  returning_.push_back(&job);
  changed_.wait(lock, [&] {
    return job.priority() == Priority::Immediate ||
           countAtOrAbove(onCores_, job.priority()) < cores_;
  });
  removeOne(returning_, job);
  onCores_.push_back(&job);
  dispatch();
}

void Scheduler::leaveCore(const Job& job) {
  removeOne(onCores_, job);
  if (!returning_.empty()) changed_.notify_all();
  dispatch();
}

}  // namespace skerry
