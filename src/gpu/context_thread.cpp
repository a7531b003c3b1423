#include "gpu/context_thread.h"

#include <fmt/format.h>
#include <glad/gl.h>

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "engine/core/error.h"
#include "engine/core/work.h"

namespace skerry {
namespace {

constexpr std::chrono::milliseconds betweenLooks(20);

// Time spent waiting, less any for which the process was stopped or the machine slept.
class WaitingTime {
 public:
  using Clock = ContextThread::Clock;

  Clock::duration look() {
    constexpr Clock::duration longestGap = std::chrono::seconds(1);
    const Clock::time_point now = Clock::now();
    return total_ += std::min(now - std::exchange(lastLook_, now), longestGap);
  }

 private:
  Clock::time_point lastLook_ = Clock::now();
  Clock::duration total_{};
};

// It stays within reach, so that leak checkers know that this is meant.
void keepForEver(std::shared_ptr<void> object) {
  static std::mutex mutex;
  static auto* const kept = new std::vector<std::shared_ptr<void>>;
  const std::lock_guard lock(mutex);
  kept->push_back(std::move(object));
}

}  // namespace

struct ContextThread::Queue {
  explicit Queue(Clock::duration limit) : deadline(limit) {}

  void serve() {
    std::unique_lock lock(mutex);
    for (;;) {
      changed.wait(lock, [&] { return !tasks.empty() || isClosing; });
      if (tasks.empty() && last) tasks.push_back(std::exchange(last, nullptr));
      if (tasks.empty() || hasHung) return;
      std::function<void()> task = std::move(tasks.front());
      tasks.pop_front();
      busy.emplace();
      lock.unlock();
      std::exchange(task, nullptr)();
      lock.lock();
      busy.reset();
      if (isClosing) changed.notify_all();
    }
  }

  // Needs the mutex held.
  bool noticeHang() {
    hasHung = hasHung || (busy && busy->look() > deadline);
    return hasHung;
  }

  void checkIsAlive() {
    const std::lock_guard lock(mutex);
    if (!noticeHang()) return;
    throw Failure(fmt::format("the GPU has not answered for {:.3g} s; use the CPU back end",
                              std::chrono::duration<double>(deadline).count()));
  }

  const Clock::duration deadline;
  std::mutex mutex;
  std::condition_variable changed;
  std::deque<std::function<void()>> tasks;
  std::function<void()> last;
  std::optional<WaitingTime> busy;
  bool hasHung = false;
  bool isClosing = false;
};

ContextThread::ContextThread(Clock::duration deadline)
    : queue_(std::make_shared<Queue>(deadline)), thread_([queue = queue_] { queue->serve(); }) {}

ContextThread::~ContextThread() {
  std::unique_lock lock(queue_->mutex);
  queue_->isClosing = true;
  queue_->changed.notify_all();
  while (!queue_->noticeHang() && (queue_->busy || !queue_->tasks.empty() || queue_->last)) {
    queue_->changed.wait_for(lock, betweenLooks);
  }
  if (queue_->hasHung) {
    // Freeing what the tasks own would call the driver again, and from the wrong thread.
    keepForEver(queue_);
    thread_.detach();
    return;
  }
  lock.unlock();
  thread_.join();
}

void ContextThread::postTo(Queue& queue, std::function<void()> work) {
  const std::lock_guard lock(queue.mutex);
  queue.tasks.push_back(std::move(work));
  queue.changed.notify_all();
}

void ContextThread::postLast(std::function<void()> work) {
  const std::lock_guard lock(queue_->mutex);
  queue_->last = std::move(work);
}

void ContextThread::call(std::function<void()> work) {
  queue_->checkIsAlive();
  const auto task = std::make_shared<std::packaged_task<void()>>(std::move(work));
  std::future<void> result = task->get_future();
  postTo(*queue_, [task] { (*task)(); });
  while (result.wait_for(betweenLooks) != std::future_status::ready) {
    queue_->checkIsAlive();
    checkpoint();
  }
  result.get();
}

struct ContextThread::Fence {
  ~Fence() { glDeleteSync(handle); }
  GLsync handle = nullptr;
  GLenum status = GL_TIMEOUT_EXPIRED;
};

std::shared_ptr<ContextThread::Fence> ContextThread::makeFence() {
  auto fence = make<Fence>();
  call([fence] {
    fence->handle = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    glFlush();
  });
  return fence;
}

void ContextThread::awaitFence(const std::shared_ptr<Fence>& fence) {
  constexpr GLuint64 turnNanoseconds = 200'000;
  WaitingTime waited;
  for (;;) {
    call([fence] { fence->status = glClientWaitSync(fence->handle, 0, turnNanoseconds); });
    if (fence->status == GL_WAIT_FAILED) throw Failure("the GPU was lost; use the CPU back end");
    if (fence->status != GL_TIMEOUT_EXPIRED) return;
    checkpoint();
    const std::lock_guard lock(queue_->mutex);
    queue_->hasHung = queue_->hasHung || waited.look() > queue_->deadline;
  }
}

}  // namespace skerry
