#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <thread>

namespace skerry {

/// The one thread that a context is current on. Tasks run in the order they were posted.
///
/// A driver may hang, so nobody waits for a task for ever. Tasks must therefore own all that they
/// use: their callers may have gone by the time they end.
class ContextThread {
 public:
  using Clock = std::chrono::steady_clock;
  /// Drivers reset a GPU that is stuck for ten seconds or less. A software renderer needs longer.
  static constexpr std::chrono::seconds usualDeadline{60};

  explicit ContextThread(Clock::duration deadline = usualDeadline);
  ContextThread(const ContextThread&) = delete;
  ContextThread& operator=(const ContextThread&) = delete;
  /// Waits for the tasks, unless one hangs. The thread and what they own are then left to the
  /// system.
  ~ContextThread();

  /// Runs the work as this is destroyed, after all other tasks. It must not throw.
  void postLast(std::function<void()> work);

  /// Waits for the work, and passes on what it throws. Throws Failure if any task has passed the
  /// deadline, and Cancelled as checkpoint() does.
  void call(std::function<void()> work);

  /// Queues the work without waiting for it. It must not throw.
  void post(std::function<void()> work) { postTo(*queue_, std::move(work)); }

  /// Waits until the GPU has done what the tasks so far have asked of it. Other tasks run
  /// meanwhile. It throws as call() does.
  void finish() { awaitFence(makeFence()); }
  /// The same in two steps.
  struct Fence;
  std::shared_ptr<Fence> makeFence();
  void awaitFence(const std::shared_ptr<Fence>& fence);

  /// A holder of GL objects that any thread may drop.
  template <typename Objects>
  std::shared_ptr<Objects> make() {
    return {new Objects,
            [queue = queue_](Objects* dropped) { postTo(*queue, [dropped] { delete dropped; }); }};
  }

 private:
  struct Queue;
  static void postTo(Queue& queue, std::function<void()> work);

  std::shared_ptr<Queue> queue_;
  std::thread thread_;
};

}  // namespace skerry
