#pragma once

#include <bit>

#include "engine/core/hash.h"
#include "engine/graph/pass_source.h"
#include "engine/kernel/uniforms.h"
#include "engine/layers/drawn/ground_survey.h"
#include "kernels/drawn_ground.h"

namespace skerry {

/// Both drawn kernels have the same Args, from lib/drawn.glsl.
using DrawnArgs = kernels::drawn_ground::Args;

inline std::uint32_t drawnWord(double value) {
  return std::bit_cast<std::uint32_t>(uniformReal(value));
}

/// The passes of something drawn, which may first need a survey of the ground under it.
class DrawnPasses : public PassSource {
 public:
  std::uint64_t hash() const override { return hashOf(ownHash_, survey_ ? survey_->hash() : 0); }
  std::uint64_t hashWithin(const Box& metres) const override {
    return touches(metres) ? localHash() : 0;
  }
  bool isDrawn() const override { return true; }

  std::vector<PassInput> inputs() const override {
    return survey_ ? std::vector{survey_->input()} : std::vector<PassInput>{};
  }
  double secondsUnder(Vec2 /*spanMetres*/, double /*stepMetres*/) const override { return 0; }
  void listBakes(const Box& metres, double detailMetres,
                 std::vector<PendingBake>& bakes) const override {
    if (!survey_ || !touches(metres)) return;
    bakes.push_back({metres, [this, detailMetres](const CpuBackend& cpu) {
                       survey_->result(cpu, detailMetres);
                     }});
  }

 protected:
  /// `shapeHash` covers all that the passes depend on but the other two. `survey` may be null.
  DrawnPasses(const DrawnArgs& args, std::uint64_t shapeHash,
              std::shared_ptr<const GroundSurvey> survey)
      : args_(args),
        ownHash_(hashOf(std::span<const std::uint32_t>(packArgs(args)), shapeHash)),
        survey_(std::move(survey)) {}

  /// False only if it changes nothing in the box.
  virtual bool touches(const Box& metres) const = 0;

  /// Unlike hash(), it outlasts edits away from the surveyed ground.
  std::uint64_t localHash() const { return hashOf(ownHash_, survey_ ? survey_->localHash() : 0); }
  const DrawnArgs& args() const { return args_; }
  const GroundSurvey* survey() const { return survey_.get(); }

 private:
  DrawnArgs args_;
  std::uint64_t ownHash_;
  std::shared_ptr<const GroundSurvey> survey_;
};

}  // namespace skerry
