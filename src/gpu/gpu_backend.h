#pragma once

#include <functional>
#include <memory>

#include "gpu/gl_context.h"
#include "plan/backend.h"
#include "plan/bake_cache.h"

namespace skerry {

/// Runs programs as OpenGL 4.3 compute shaders. It owns a thread, on which its context lives and
/// calls take turns. Bakes are made on the caller's thread, by the CPU.
class GpuBackend final : public Backend {
 public:
  using ContextFactory = std::function<std::unique_ptr<GlContext>()>;

  /// Calls `makeContext` on the new thread. Throws Failure, saying why, if that gives no context
  /// with compute shaders.
  explicit GpuBackend(std::shared_ptr<BakeCache> bakes = std::make_shared<BakeCache>(),
                      const ContextFactory& makeContext = makeHeadlessContext);
  ~GpuBackend() override;

  std::string name() const override;
  /// Whether the renderer is a CPU in disguise, such as llvmpipe.
  bool isSoftware() const;

  void run(const Program& program, const Samples& samples, std::span<float* const> outputs,
           double detailMetres) const override;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace skerry
