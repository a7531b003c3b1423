#include "gpu/gpu_backend.h"

#include <atomic>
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

// Enough to fill a large GPU, and few enough that no shader runs until a driver's watchdog bites.
constexpr std::size_t gpuBlockSamples = std::size_t{9} << 17;
constexpr std::size_t gpuBlockColumns = 4352;
// Every region's pass runs over all of a block's points.
constexpr std::size_t gpuBlockPoints = 32768;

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
  std::size_t floatsInBlock = 0;
};

// Queues one block's commands without waiting for any. They are separate tasks, so that other
// callers get their turns and each has the whole deadline.
class BlockCommands {
 public:
  BlockCommands(ContextThread& thread, std::shared_ptr<GpuBlock> block)
      : thread_(thread), block_(std::move(block)) {}
  BlockCommands(const BlockCommands&) = delete;
  BlockCommands& operator=(const BlockCommands&) = delete;
  ~BlockCommands() { *isWanted_ = false; }

  template <typename Command>
  void add(Command command) const {
    thread_.post([block = block_, isWanted = isWanted_, command = std::move(command)] {
      try {
        if (*isWanted && !block->failure) command(*block);
      } catch (...) {
        block->failure = std::current_exception();
      }
    });
  }

  // Until the driver has them all. Throws what any of them threw.
  void await() const {
    thread_.call([block = block_] {
      if (block->failure) std::rethrow_exception(block->failure);
    });
  }

 private:
  ContextThread& thread_;
  std::shared_ptr<GpuBlock> block_;
  std::shared_ptr<std::atomic<bool>> isWanted_ = std::make_shared<std::atomic<bool>>(true);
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
    own->floatsInBlock = ComputeDevice::roomInBlock();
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

std::size_t GpuBackend::samplesInCall() const {
  return gpuBlockSamples;
}

std::size_t GpuBackend::dispatchCount() const {
  const auto count = std::make_shared<std::size_t>();
  state_->thread.call([own = state_->onThread, count] { *count = own->device->dispatchCount(); });
  return *count;
}

ContextThread& GpuBackend::contextThread() const {
  return state_->thread;
}

// The caller finds the passes, and so makes any bakes, while the context stays free for others.
std::shared_ptr<GpuBlock> GpuBackend::submit(const GridSchedule& grid, const Samples& samples,
                                             double detailMetres, bool isTimed) const {
  const Schedule& schedule = grid.schedule;
  const OverhungSamples overhung(samples, grid.spacing, schedule.overhang);
  const Samples whole = overhung.with(schedule.overhang);
  auto made = state_->thread.make<GpuBlock>();
  const BlockCommands commands(state_->thread, made);
  commands.add([isTimed, detailMetres, own = NodeSamples(Node(), whole),
                registers = schedule.registerCount](GpuBlock& block) {
    block = ComputeDevice::upload(own.samples(), registers, detailMetres);
    block.isTimed = isTimed;
  });
  for (const Step& step : schedule.steps) {
    const auto dispatch = [&](const Pass& pass, const SampleWindow& window) {
      commands.add([own = state_->onThread, step, pass, window](GpuBlock& block) {
        own->device->dispatch(block, step, pass, window);
      });
    };
    if (step.node->wrap.period != 0) {
      commands.add([wrapped = NodeSamples(*step.node, whole)](GpuBlock& block) {
        ComputeDevice::uploadWrapped(block, wrapped.samples());
      });
    }
    const Samples part = overhung.with(step.overhang);
    if (step.node->passes) {
      commands.add([step](GpuBlock& block) { ComputeDevice::copyInputs(block, step); });
      forEachPassWindow(*step.node, part, detailMetres, state_->cpu, dispatch);
    } else {
      dispatch({step.node->args, step.node->table},
               {0, static_cast<int>(part.width()), 0, static_cast<int>(part.height())});
    }
  }
  commands.await();
  return made;
}

// Each block is read back while the GPU works on the next.
double GpuBackend::runBlocks(const Program& program, const Samples& samples,
                             std::span<float* const> outputs, double detailMetres,
                             bool isTimed) const {
  ContextThread& thread = state_->thread;
  if (samples.count() == 0) return 0;
  double milliseconds = 0;
  std::optional<BlockInFlight> previous;
  const auto collectPrevious = [&] {
    if (!previous) return;
    const auto& [block, part, offset, staged] = *previous;
    thread.awaitFence(staged);
    thread.call([own = block, count = outputs.size(), columns = part.width(),
                 rows = part.height()] { ComputeDevice::download(*own, count, columns, rows); });
    if (!isTimed && detailMetres == 0) spotCheck(program, part, block->values, state_->cpu);
    const float* from = block->values.data();
    for (float* const output : outputs) {
      for (std::size_t row = 0; row < part.height(); ++row, from += part.width()) {
        std::copy_n(from, part.width(), output + offset + row * samples.width());
      }
    }
    milliseconds += block->milliseconds;
  };

  const GridSchedule grid = program.scheduleFor(samples);
  const Overhang overhang = grid.schedule.overhang;
  const std::size_t room =
      state_->onThread->floatsInBlock / std::max(grid.schedule.registerCount, 1);
  // A block has room for a few rows besides its overhang.
  const std::size_t widest = room / 4 / (overhang.rows + 1);
  const std::size_t columns = evenPart(
      samples.width(), std::min(widest, samples.isGrid ? gpuBlockColumns : gpuBlockPoints));
  // OpenGL promises this many work groups each way.
  constexpr std::size_t tallest = 65535 - Schedule::widestOverhang;
  const std::size_t rows =
      evenPart(samples.height(), std::min({room / (columns + overhang.columns) - overhang.rows,
                                           gpuBlockSamples / columns, tallest}));
  forEachBlock(samples, columns, rows, [&](const Samples& part, std::size_t offset) {
    checkpoint();
    const std::shared_ptr<GpuBlock> block = submit(grid, part, detailMetres, isTimed);
    thread.call(
        [block, results = grid.schedule.outputs] { ComputeDevice::stage(*block, results); });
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
