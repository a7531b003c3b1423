#include "gpu/gpu_backend.h"

#include <condition_variable>
#include <deque>
#include <future>
#include <optional>
#include <thread>

#include "core/error.h"
#include "core/text.h"
#include "gpu/compute_device.h"
#include "plan/cpu_backend.h"

namespace skerry {
namespace {

constexpr std::size_t gpuBlockSide = 512;
// OpenGL promises storage blocks of 16 MiB.
constexpr std::size_t gpuBlockFloats = std::size_t{4} << 20;

// The one thread that a context is current on. Tasks run in the order they were posted.
class ContextThread {
 public:
  ContextThread() : thread_([this](const std::stop_token& stop) { serve(stop); }) {}

  std::future<void> post(std::function<void()> work) {
    const std::lock_guard lock(mutex_);
    wake_.notify_one();
    return tasks_.emplace_back(std::move(work)).get_future();
  }

 private:
  void serve(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, stop, [&] { return !tasks_.empty(); })) {
      std::packaged_task<void()> task = std::move(tasks_.front());
      tasks_.pop_front();
      lock.unlock();
      task();
      lock.lock();
    }
  }

  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::deque<std::packaged_task<void()>> tasks_;
  std::jthread thread_;
};

}  // namespace

struct GpuBackend::State {
  explicit State(std::shared_ptr<BakeCache> bakes) : cpu(std::move(bakes)) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    thread
        .post([this] {
          device.reset();
          context.reset();
        })
        .wait();
  }

  void runSteps(const Program& program, const Samples& samples, double detailMetres,
                const GpuBlock& block);

  CpuBackend cpu;
  std::string renderer;
  // Used only on `thread`.
  std::unique_ptr<GlContext> context;
  std::optional<ComputeDevice> device;
  ContextThread thread;
};

// The caller finds the passes, and so makes any bakes, while the context stays free for others.
void GpuBackend::State::runSteps(const Program& program, const Samples& samples,
                                 double detailMetres, const GpuBlock& block) {
  const SampleWindow whole{0, static_cast<int>(samples.width()), 0,
                           static_cast<int>(samples.height())};
  for (const Step& step : program.steps()) {
    const auto dispatch = [&](const Pass& pass, const SampleWindow& window) {
      thread.post([&] { device->dispatch(block, step, pass, window); }).get();
    };
    if (step.node->passes) {
      thread.post([&] { ComputeDevice::copyInputs(block, step); }).get();
      forEachPassWindow(*step.node, samples, detailMetres, cpu, dispatch);
    } else {
      dispatch({step.node->args, step.node->table}, whole);
    }
  }
}

GpuBackend::GpuBackend(std::shared_ptr<BakeCache> bakes, const ContextFactory& makeContext)
    : state_(std::make_unique<State>(std::move(bakes))) {
  const auto start = [&] {
    state_->context = makeContext();
    if (GLAD_GL_VERSION_4_3 == 0) throw Failure("the GPU back end needs OpenGL 4.3");
    state_->renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    state_->device.emplace();
  };
  state_->thread.post(start).get();
}

GpuBackend::~GpuBackend() = default;

std::string GpuBackend::name() const {
  return state_->renderer;
}

bool GpuBackend::isSoftware() const {
  const std::string renderer = lowerCase(state_->renderer);
  const std::array marks{"llvmpipe", "softpipe", "swiftshader", "software", "basic render"};
  return std::any_of(marks.begin(), marks.end(),
                     [&](const char* mark) { return renderer.find(mark) != std::string::npos; });
}

void GpuBackend::run(const Program& program, const Samples& samples,
                     std::span<float* const> outputs, double detailMetres) const {
  const std::size_t room = gpuBlockFloats / std::max(program.registerCount(), 1);
  const std::size_t columns = std::min(room, samples.isGrid ? gpuBlockSide : 64 * gpuBlockSide);
  const std::size_t rows = std::min(gpuBlockSide, room / columns);
  ContextThread& thread = state_->thread;
  forEachBlock(samples, columns, rows, [&](const Samples& part, std::size_t offset) {
    // Its buffers must be deleted on the context's thread, even if a step throws.
    const auto release = [&](GpuBlock* used) { thread.post([used] { delete used; }); };
    const std::unique_ptr<GpuBlock, decltype(release)> block(new GpuBlock, release);
    const auto upload = [&] {
      *block = ComputeDevice::upload(part, program.registerCount(), detailMetres);
    };
    const auto download = [&] {
      for (std::size_t k = 0; k < outputs.size(); ++k) {
        ComputeDevice::download(*block, program.outputs()[k], outputs[k] + offset, samples.width());
      }
    };
    thread.post(upload).get();
    state_->runSteps(program, part, detailMetres, *block);
    thread.post(download).get();
  });
}

}  // namespace skerry
