#pragma once

#include <memory>

#include "engine/graph/backend.h"
#include "engine/graph/bake_cache.h"
#include "engine/kernel/target.h"

namespace skerry {

/// Runs programs on the caller's thread. This is the reference that other back ends must match.
class CpuBackend final : public Backend {
 public:
  /// `target` must be one of supportedTargets().
  explicit CpuBackend(std::shared_ptr<BakeCache> bakes = std::make_shared<BakeCache>(),
                      Target target = bestTarget());

  std::string name() const override { return targetName(target_); }
  void run(const Program& program, const Samples& samples, std::span<float* const> outputs,
           double detailMetres) const override;

  Target target() const { return target_; }
  BakeCache& bakes() const { return *bakes_; }

  /// One with a cache of its own, which may hold stand-ins for bakes. This must outlive it.
  CpuBackend withStandIns(std::shared_ptr<BakeCache> bakes) const;
  /// For what must never be worked out from stand-ins.
  const CpuBackend& real() const { return real_ != nullptr ? *real_ : *this; }

  /// Given a detail, it leaves out regions narrower than this many times that. A view of thousands
  /// of islands would be slow without.
  double leastRegionPixels = 4;

 private:
  std::shared_ptr<BakeCache> bakes_;
  Target target_;
  const CpuBackend* real_ = nullptr;
};

}  // namespace skerry
