#pragma once

#include "engine/core/hash.h"
#include "engine/graph/bake_plan.h"
#include "engine/graph/pass_source.h"

namespace skerry {

/// How many layers that sample their input anew may feed one another. Each multiplies the work for
/// a lone sample.
inline constexpr int deepestResampling = 3;

/// Passes that sample a field on `span` × `span` nodes of a lattice around each position.
class ResamplingPasses : public PassSource {
 public:
  ResamplingPasses(const Field& field, double cellMetres, int span)
      : input_(std::make_shared<const Program>(field)),
        cellMetres_(cellMetres),
        span_(span),
        reachMetres_(cellMetres * (span + 1) / 2),
        depth_(input_->unbakedDepth() + 1) {}

  std::uint64_t hash() const override { return hashOf(input_->hash(), cellMetres_); }
  bool variesByPlace() const override { return input_->variesByPlace(); }
  std::uint64_t hashWithin(const Box& metres) const override {
    return hashOf(input_->hashWithin(grown(metres, reachMetres_)), cellMetres_);
  }
  std::vector<PassInput> inputs() const override { return {{input_, reachMetres_}}; }
  int unbakedDepth() const override { return depth_; }
  double secondsPerSample(double stepMetres) const override {
    const double nodesAlong = std::min(stepMetres / cellMetres_, span_);
    return nodesAlong * nodesAlong * expectedSampleSeconds(*input_, cellMetres_);
  }

 protected:
  const Program& input() const { return *input_; }
  double cellMetres() const { return cellMetres_; }

 private:
  std::shared_ptr<const Program> input_;
  double cellMetres_;
  double span_;
  double reachMetres_;
  int depth_;
};

}  // namespace skerry
