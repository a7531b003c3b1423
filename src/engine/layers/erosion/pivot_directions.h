#pragma once

#include "engine/graph/pass_source.h"
#include "engine/graph/program.h"
#include "kernels/gabor_pivots.h"

namespace skerry {

/// Runs the gabor_pivots kernel with a table of the direction at each pivot that the samples need.
///
/// The first octave's pivots take the slope of the guide. Each later pivot takes the slope stored
/// in the coarser pivots around it, plus that of their stripes: K.jpg's shortcut, which spares
/// evaluating the eroded terrain at every pivot.
class PivotDirections final : public PassSource {
 public:
  /// Throws InputError if the guide has been through too many such layers.
  PivotDirections(const kernels::gabor_pivots::Args& args, const Field& guide);

  std::uint64_t hash() const override;
  void forEachPass(const Samples& samples, double detailMetres, const CpuBackend& cpu,
                   const std::function<void(const Pass&)>& run) const override;
  std::vector<PassInput> inputs() const override { return {{guide_, reachMetres()}}; }
  int unbakedDepth() const override { return depth_; }
  double secondsPerSample(double stepMetres) const override;

 private:
  double reachMetres() const;

  kernels::gabor_pivots::Args args_;
  std::shared_ptr<const Program> guide_;
  /// This layer, and those that its guide has been through.
  int depth_;
};

}  // namespace skerry
