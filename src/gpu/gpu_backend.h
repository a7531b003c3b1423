#pragma once

#include <functional>
#include <memory>

#include "engine/graph/backend.h"
#include "engine/graph/bake_cache.h"
#include "engine/graph/timing.h"
#include "gpu/context_thread.h"
#include "platform/gl_context.h"

namespace skerry {

struct GpuBlock;

/// Runs programs as OpenGL 4.3 compute shaders. It owns a thread, on which its context lives and
/// calls take turns. Bakes are made on the caller's thread, by the CPU.
class GpuBackend : public Backend, public SelfTimed {
 public:
  using ContextFactory = std::function<std::unique_ptr<GlContext>()>;

  /// Calls `makeContext` on the new thread. Throws Failure, saying why, if that gives no context
  /// with compute shaders.
  explicit GpuBackend(std::shared_ptr<BakeCache> bakes = std::make_shared<BakeCache>(),
                      const ContextFactory& makeContext = makeComputeContext,
                      ContextThread::Clock::duration deadline = ContextThread::usualDeadline);
  ~GpuBackend() override;

  std::string name() const override;
  /// Whether the renderer is a CPU in disguise, such as llvmpipe.
  bool isSoftware() const;

  std::size_t samplesInCall() const override;
  /// How many times it has started a shader.
  std::size_t dispatchCount() const;

  /// Throws Failure if the GPU hangs, or fails the spotCheck() that exact samples get.
  void run(const Program& program, const Samples& samples, std::span<float* const> outputs,
           double detailMetres) const override;

  /// By timer queries around the shaders, so it leaves out bakes and transfers. A software renderer
  /// is timed by the clock, because llvmpipe's queries do not count compute work. There is no
  /// spot check, since comparisons use this.
  double timedRun(const Program& program, const Samples& samples,
                  std::span<float* const> outputs) const override;

  ContextThread& contextThread() const;

 protected:
  /// Asks the GPU to run the schedule, and leaves the results there, for later tasks on the context
  /// to use. The registers of all the samples must fit one buffer.
  std::shared_ptr<GpuBlock> submit(const GridSchedule& grid, const Samples& samples,
                                   double detailMetres, bool isTimed = false) const;

 private:
  double runBlocks(const Program& program, const Samples& samples, std::span<float* const> outputs,
                   double detailMetres, bool isTimed) const;

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace skerry
