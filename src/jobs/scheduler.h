#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <list>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "engine/core/work.h"
#include "jobs/workers.h"

namespace skerry {

// What Workers is made of. Nothing else uses it.

class Scheduler;

/// One piece of work, and the crew that it sees.
struct Job final : Crew {
  using Clock = std::chrono::steady_clock;

  Job(std::shared_ptr<Scheduler> owner, Priority wanted)
      : scheduler(std::move(owner)), ownPriority(wanted) {}

  int cores() const override;
  void forEach(std::size_t count, bool isAwaited,
               const std::function<void(std::size_t)>& body) override;
  void standAside(const std::function<void()>& wait) override;
  void giveWay() override;

  bool isWanted() const { return unwantedSince.load() == Clock::time_point::max(); }
  /// An immediate job keeps its place, because the next question waits for it to end.
  Priority priority() const {
    return isWanted() || ownPriority == Priority::Immediate ? ownPriority : Priority::Background;
  }

  std::shared_ptr<Scheduler> scheduler;
  Priority ownPriority;
  std::atomic<Clock::time_point> unwantedSince = Clock::time_point::max();
};

/// Decides which thread works on what. It counts the threads that hold a core, and makes more
/// threads as those stand aside, so waiting for a bake never leaves a core idle.
class Scheduler {
 public:
  explicit Scheduler(int cores) : cores_(cores) {}

  int cores() const { return cores_; }
  bool isClosing() const { return isClosing_; }

  /// `work` must not throw.
  void submit(std::shared_ptr<Job> job, std::function<void()> work);
  /// Calls `work` on this thread once the job may have a core.
  void runHere(const Job& job, const std::function<void()>& work);
  void forEach(const Job& job, std::size_t count, bool isAwaited,
               const std::function<void(std::size_t)>& body);
  void standAside(const Job& job, const std::function<void()>& wait);
  void giveWay(const Job& job);
  /// Call when a job's priority has changed.
  void reconsider();
  /// Waits for all work, and ends the threads.
  void close();

 private:
  using Lock = std::unique_lock<std::mutex>;
  struct Task {
    std::shared_ptr<Job> job;
    std::function<void()> work;
  };
  struct Loop {
    const Job* job;
    const std::function<void(std::size_t)>* body;
    std::size_t count;
    bool isAwaited;
    std::size_t next = 0;
    int running = 0;
    std::exception_ptr failure;
  };
  /// One of the two, or neither if nothing may start.
  struct Choice {
    std::list<Task>::iterator task;
    Loop* loop = nullptr;
    bool exists = false;
  };

  void serve();
  // These need the mutex held.
  void workWhileThereIsRoom(Lock& lock);
  Choice choose();
  void dispatch();
  void runPart(Loop& loop, Lock& lock);
  void takeCore(const Job& job, Lock& lock);
  void leaveCore(const Job& job);

  const int cores_;
  std::atomic<bool> isClosing_ = false;
  std::mutex mutex_;
  std::condition_variable workOffered_;
  /// A core has been left, or a loop has ended.
  std::condition_variable changed_;
  std::list<Task> tasks_;
  /// Those with parts still to start, oldest first.
  std::vector<Loop*> loops_;
  /// The job of each thread that holds a core, and of each that waits to have one back.
  std::vector<const Job*> onCores_;
  std::vector<const Job*> returning_;
  int aside_ = 0;
  int idle_ = 0;
  /// Whether an idle thread has been called, and has not yet looked.
  bool isOffered_ = false;
  bool isClosed_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace skerry
