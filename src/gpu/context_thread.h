#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <thread>

namespace skerry {

/// The one thread that a context is current on. Tasks run in the order they were posted, and all
/// have run by the time it is destroyed.
class ContextThread {
 public:
  ContextThread();

  std::future<void> post(std::function<void()> work);

  /// Waits for the work, and passes on what it throws.
  void call(std::function<void()> work) { post(std::move(work)).get(); }

  /// A holder of GL objects that any thread may drop, as long as this one is still there.
  template <typename Objects>
  std::shared_ptr<Objects> make() {
    return {new Objects, [this](Objects* dropped) { post([dropped] { delete dropped; }); }};
  }

 private:
  void serve(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::deque<std::packaged_task<void()>> tasks_;
  std::jthread thread_;
};

/// Marks a place in a context's commands.
class GpuFence {
 public:
  /// After the tasks posted so far.
  explicit GpuFence(ContextThread& thread);

  /// Waits until the GPU has got that far. Other tasks run meanwhile.
  void wait() const;

 private:
  struct Sync;
  ContextThread* thread_;
  std::shared_ptr<Sync> sync_;
};

}  // namespace skerry
