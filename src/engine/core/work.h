#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

namespace skerry {

// How long work is stopped, followed and spread over cores. The engine starts no threads: whoever
// calls it may lend some, by running it inside a WorkScope. Without one, nothing here has an
// effect.

class BakePins;
class WorkStage;

/// Threads that work may borrow.
class Crew {
 public:
  virtual ~Crew() = default;

  virtual int cores() const = 0;

  /// Calls `body` for each index below `count`, on this thread and on any that are free, starting
  /// them in rising order. After a call throws, no more start, and the exception is passed on.
  /// `isAwaited` says that other threads may be waiting for the result.
  virtual void forEach(std::size_t count, bool isAwaited,
                       const std::function<void(std::size_t)>& body) = 0;

  /// Calls `wait`, and lets another thread have this one's core meanwhile.
  virtual void standAside(const std::function<void()>& wait) = 0;

  /// Waits if more urgent work needs this thread's core.
  virtual void giveWay() = 0;
};

/// What a thread is working for. Any thread of the crew may call the functions; all are optional.
struct Work {
  Crew* crew = nullptr;
  /// Once this is true, the work stops.
  std::function<bool()> isCancelled;
  /// The same, except that a bake goes on while someone else is waiting for it.
  std::function<bool()> isAbandoned;
  /// Hears of baking as it is done, in the estimated seconds of BakeOrder.
  std::function<void(double seconds)> onBaked;

  // The engine sets the rest.
  BakePins* pins = nullptr;
  /// Set inside a bake. It takes the share of that bake which has just been done.
  std::function<void(double share)> onBakeShare;
  WorkStage* stage = nullptr;
};

const Work& currentWork();

/// Makes a Work this thread's current one while it lives. Start from a copy of currentWork().
class WorkScope {
 public:
  explicit WorkScope(Work work);
  WorkScope(const WorkScope&) = delete;
  WorkScope& operator=(const WorkScope&) = delete;
  ~WorkScope();

 private:
  Work work_;
  const Work* outer_;
};

/// A share of a bake, which counts as done by the time this ends. The first spread loop within it
/// reports the way there.
class WorkStage {
 public:
  explicit WorkStage(double shareOfBake);
  ~WorkStage();

  /// By a share of the stage.
  void advance(double share);

 private:
  const Work& outer_;
  double shareOfBake_;
  std::atomic<double> done_ = 0;
  WorkScope scope_;
};

/// Throws Cancelled if the current work is to stop. Long loops call it every few milliseconds.
void checkpoint();

/// Calls `body(first, end)` for runs of `grain` indices that cover those below `count`, on as many
/// threads as can be had, with a checkpoint before each. The runs do not depend on the threads.
void spreadWork(std::size_t count, std::size_t grain,
                const std::function<void(std::size_t first, std::size_t end)>& body);

/// Crew::standAside(), if there is a crew.
void standAside(const std::function<void()>& wait);

}  // namespace skerry
