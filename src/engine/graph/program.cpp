#include "engine/graph/program.h"

#include <algorithm>
#include <limits>
#include <map>
#include <mutex>

#include "engine/core/hash.h"
#include "engine/graph/pass_source.h"
#include "engine/graph/region.h"

namespace skerry {
namespace {

void widenFor(const Node& node, BakeSpan& span) {
  const double shift = node.wrap.period != 0
                           ? std::numeric_limits<double>::infinity()
                           : toMetres(std::max(std::abs(node.shift.x), std::abs(node.shift.y)));
  const auto include = [&](const BakeSpan& other, double reachMetres) {
    if (!other.hasBakes) return;
    span = {true, std::max(span.endlessRegionMetres, other.endlessRegionMetres),
            std::max(span.reachMetres, other.reachMetres + reachMetres + shift)};
  };
  if (const RegionLayout* layout = node.passes->layout()) {
    include({true, layout->isEndless() ? layout->widestMetres() : 0}, 0);
  }
  for (const PassInput& input : node.passes->inputs()) {
    include(input.program->bakeSpan(), input.reachMetres);
  }
}

}  // namespace

class Program::GridSchedules {
 public:
  explicit GridSchedules(std::span<const Field> fields) : fields_(fields.begin(), fields.end()) {}

  std::shared_ptr<const Schedule> withSpacing(Position spacing) {
    // A game or a view has one spacing for each level of detail.
    constexpr std::size_t mostKept = 16;
    const std::pair key{spacing.x, spacing.y};
    const std::scoped_lock lock(mutex_);
    if (const auto found = kept_.find(key); found != kept_.end()) return found->second;
    if (kept_.size() == mostKept) kept_.clear();
    return kept_[key] = std::make_shared<const Schedule>(fields_, spacing);
  }

 private:
  std::vector<Field> fields_;
  std::mutex mutex_;
  std::map<std::pair<Coordinate, Coordinate>, std::shared_ptr<const Schedule>> kept_;
};

Program::Program(std::span<const Field> outputs) : schedule_(outputs) {
  for (const Step& step : steps()) {
    const Node& node = *step.node;
    if (node.shift != Position{} && !onGrids_) onGrids_ = std::make_shared<GridSchedules>(outputs);
    if (!node.passes) continue;
    widenFor(node, bakeSpan_);
    variesByPlace_ = variesByPlace_ || node.passes->variesByPlace();
  }
  Hash hash;
  for (const Field& output : outputs) hash.add(output.hash());
  hash_ = hash.value();
}

GridSchedule Program::scheduleFor(const Samples& samples) const {
  const Position spacing = onGrids_ ? spacingOf(samples) : Position{};
  if (spacing == Position{}) return {schedule_};
  const auto shared = onGrids_->withSpacing(spacing);
  const auto workOf = [&](const Schedule& schedule) {
    // Large grids are cut into blocks, and each has an overhang of its own.
    constexpr std::size_t blockSide = maxBatchRows;
    return schedule.workFor(std::min(samples.width(), blockSide),
                            std::min(samples.height(), blockSide));
  };
  if (workOf(*shared) >= workOf(schedule_)) return {schedule_};
  return {*shared, spacing, shared};
}

std::uint64_t Program::hashWithin(const Box& metres) const {
  if (!variesByPlace_) return hash_;
  std::vector<std::uint64_t> held(schedule_.registerCount);
  std::vector<std::uint64_t> inputs;
  for (const Step& step : steps()) {
    const Node& node = *step.node;
    inputs.clear();
    for (const Operand& input : step.inputs) inputs.push_back(held[input.plane]);
    const bool varies = node.passes && node.passes->variesByPlace();
    const std::uint64_t passes =
        varies ? node.passes->hashWithin(seenBy(node, metres)) : node.passesHash;
    const bool isIdle = varies && passes == 0 && node.passes->isDrawn();
    const std::uint64_t own = hashWith(node, passes, inputs);
    for (int k = 0; k < node.outputCount; ++k)
      held[step.outputs[k]] = isIdle ? inputs[k] : hashOf(own, k);
  }
  Hash hash;
  for (const Operand& output : outputs()) hash.add(held[output.plane]);
  return hash.value();
}

int Program::unbakedDepth() const {
  int depth = 0;
  for (const Step& step : steps()) {
    if (step.node->passes) depth = std::max(depth, step.node->passes->unbakedDepth());
  }
  return depth;
}

}  // namespace skerry
