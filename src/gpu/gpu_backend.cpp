#include "gpu/gpu_backend.h"

#include <chrono>
#include <optional>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/graph/cpu_backend.h"
#include "engine/graph/sweep.h"
#include "gpu/compute_device.h"
#include "gpu/spot_check.h"

namespace skerry {
namespace {

constexpr std::size_t gpuBlockSide = 512;
// OpenGL promises storage blocks of 16 MiB.
constexpr std::size_t gpuBlockFloats = std::size_t{4} << 20;

struct BlockInFlight {
  std::shared_ptr<GpuBlock> block;
  Samples samples;
  std::size_t offset = 0;
  std::shared_ptr<ContextThread::Fence> staged;
};

// Used only on the context's thread.
struct DeviceState {
  std::unique_ptr<GlContext> context;
  std::optional<ComputeDevice> device;
  std::string renderer;
};

}  // namespace

struct GpuBackend::State {
  State(std::shared_ptr<BakeCache> bakes, ContextThread::Clock::duration deadline)
      : cpu(std::move(bakes)), thread(deadline) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    // Tasks that end before then may drop GL objects, which must go while there is a context.
    thread.postLast([own = onThread] {
      own->device.reset();
      own->context.reset();
    });
  }

  CpuBackend cpu;
  std::string renderer;
  std::shared_ptr<DeviceState> onThread = std::make_shared<DeviceState>();
  ContextThread thread;
};

GpuBackend::GpuBackend(std::shared_ptr<BakeCache> bakes, const ContextFactory& makeContext,
                       ContextThread::Clock::duration deadline)
    : state_(std::make_unique<State>(std::move(bakes), deadline)) {
  state_->thread.call([own = state_->onThread, makeContext] {
    own->context = makeContext();
    if (GLAD_GL_VERSION_4_3 == 0) throw Failure("the GPU back end needs OpenGL 4.3");
    own->renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    own->device.emplace();
  });
  state_->renderer = state_->onThread->renderer;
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

ContextThread& GpuBackend::contextThread() const {
  return state_->thread;
}

// The caller finds the passes, and so makes any bakes, while the context stays free for others.
std::shared_ptr<GpuBlock> GpuBackend::submit(const Program& program, const Samples& samples,
                                             double detailMetres, bool isTimed) const {
  ContextThread& thread = state_->thread;
  auto block = thread.make<GpuBlock>();
  thread.call([block, isTimed, detailMetres, own = NodeSamples(Node(), samples),
               registers = program.registerCount()] {
    *block = ComputeDevice::upload(own.samples(), registers, detailMetres);
    block->isTimed = isTimed;
  });
  const SampleWindow whole{0, static_cast<int>(samples.width()), 0,
                           static_cast<int>(samples.height())};
  for (const Step& step : program.steps()) {
    const auto dispatch = [&](const Pass& pass, const SampleWindow& window) {
      thread.call([own = state_->onThread, block, step, pass, window] {
        own->device->dispatch(*block, step, pass, window);
      });
    };
    if (step.node->wrap.period != 0) {
      thread.call([block, wrapped = NodeSamples(*step.node, samples)] {
        ComputeDevice::uploadWrapped(*block, wrapped.samples());
      });
    }
    if (step.node->passes) {
      thread.call([block, step] { ComputeDevice::copyInputs(*block, step); });
      forEachPassWindow(*step.node, samples, detailMetres, state_->cpu, dispatch);
    } else {
      dispatch({step.node->args, step.node->table}, whole);
    }
  }
  return block;
}

// Each block is read back while the GPU works on the next.
double GpuBackend::runBlocks(const Program& program, const Samples& samples,
                             std::span<float* const> outputs, double detailMetres,
                             bool isTimed) const {
  ContextThread& thread = state_->thread;
  double milliseconds = 0;
  std::optional<BlockInFlight> previous;
  const auto collectPrevious = [&] {
    if (!previous) return;
    const auto& [block, part, offset, staged] = *previous;
    thread.awaitFence(staged);
    thread.call([own = block, count = outputs.size()] { ComputeDevice::download(*own, count); });
    if (!isTimed && detailMetres == 0) spotCheck(program, part, block->values, state_->cpu);
    const float* from = block->values.data();
    for (float* const output : outputs) {
      for (std::size_t row = 0; row < part.height(); ++row, from += part.width()) {
        std::copy_n(from, part.width(), output + offset + row * samples.width());
      }
    }
    milliseconds += block->milliseconds;
  };

  const std::size_t room = gpuBlockFloats / std::max(program.registerCount(), 1);
  const std::size_t columns = std::min(room, samples.isGrid ? gpuBlockSide : 64 * gpuBlockSide);
  const std::size_t rows = std::min(gpuBlockSide, room / columns);
  forEachBlock(samples, columns, rows, [&](const Samples& part, std::size_t offset) {
    checkpoint();
    const std::shared_ptr<GpuBlock> block = submit(program, part, detailMetres, isTimed);
    thread.call(
        [block, registers = program.outputs()] { ComputeDevice::stage(*block, registers); });
    const auto staged = thread.makeFence();
    collectPrevious();
    previous = {block, part, offset, staged};
  });
  collectPrevious();
  return milliseconds;
}

void GpuBackend::run(const Program& program, const Samples& samples,
                     std::span<float* const> outputs, double detailMetres) const {
  runInBands(program, samples, outputs, detailMetres, [&](const Samples& band, auto values) {
    runBlocks(program, band, values, detailMetres, false);
  });
}

double GpuBackend::timedRun(const Program& program, const Samples& samples,
                            std::span<float* const> outputs) const {
  const auto start = std::chrono::steady_clock::now();
  const double byQueries = runBlocks(program, samples, outputs, 0, true);
  const std::chrono::duration<double, std::milli> byClock =
      std::chrono::steady_clock::now() - start;
  return isSoftware() ? byClock.count() : byQueries;
}

}  // namespace skerry
