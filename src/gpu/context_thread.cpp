#include "gpu/context_thread.h"

#include <glad/gl.h>

namespace skerry {

ContextThread::ContextThread() : thread_([this](const std::stop_token& stop) { serve(stop); }) {}

std::future<void> ContextThread::post(std::function<void()> work) {
  const std::lock_guard lock(mutex_);
  wake_.notify_one();
  return tasks_.emplace_back(std::move(work)).get_future();
}

void ContextThread::serve(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (wake_.wait(lock, stop, [&] { return !tasks_.empty(); })) {
    {
      std::packaged_task<void()> task = std::move(tasks_.front());
      tasks_.pop_front();
      lock.unlock();
      task();
    }
    lock.lock();
  }
}

struct GpuFence::Sync {
  ~Sync() { glDeleteSync(handle); }
  GLsync handle = nullptr;
};

GpuFence::GpuFence(ContextThread& thread) : thread_(&thread), sync_(thread.make<Sync>()) {
  thread.call([&] {
    sync_->handle = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    glFlush();
  });
}

void GpuFence::wait() const {
  constexpr GLuint64 turnNanoseconds = 200'000;
  for (GLenum status = GL_TIMEOUT_EXPIRED; status == GL_TIMEOUT_EXPIRED;) {
    thread_->call([&] { status = glClientWaitSync(sync_->handle, 0, turnNanoseconds); });
  }
}

}  // namespace skerry
