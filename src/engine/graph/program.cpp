#include "engine/graph/program.h"

#include <algorithm>
#include <limits>
#include <unordered_map>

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

Program::Program(std::span<const Field> outputs) {
  const auto nodes = nodesInOrder(outputs);
  std::unordered_map<std::uint64_t, int> readsLeft;
  for (const Field& output : outputs) ++readsLeft[output.hash()];
  for (const auto& node : nodes) {
    for (const Field& input : node->inputs) ++readsLeft[input.hash()];
  }

  // A register is used again once its last reader has run, which keeps a block in cache.
  std::unordered_map<std::uint64_t, int> registerOf;
  std::vector<int> spare;
  for (const auto& node : nodes) {
    if (node->passes) {
      widenFor(*node, bakeSpan_);
      variesByPlace_ = variesByPlace_ || node->passes->variesByPlace();
    }
    Step step{.node = node};
    for (int slot = 0; slot < node->outputCount; ++slot) {
      if (spare.empty()) spare.push_back(registerCount_++);
      step.outputs.push_back(registerOf[Field{node, slot}.hash()] = spare.back());
      spare.pop_back();
    }
    for (const Field& input : node->inputs) {
      step.inputs.push_back(registerOf.at(input.hash()));
      if (--readsLeft[input.hash()] == 0) spare.push_back(step.inputs.back());
    }
    for (int slot = 0; slot < node->outputCount; ++slot) {
      if (readsLeft[Field{node, slot}.hash()] == 0) spare.push_back(step.outputs[slot]);
    }
    steps_.push_back(std::move(step));
  }

  Hash hash;
  for (const Field& output : outputs) {
    outputs_.push_back(registerOf.at(output.hash()));
    hash.add(output.hash());
  }
  hash_ = hash.value();
}

std::uint64_t Program::hashWithin(const Box& metres) const {
  if (!variesByPlace_) return hash_;
  std::vector<std::uint64_t> held(registerCount_);
  std::vector<std::uint64_t> inputs;
  for (const Step& step : steps_) {
    const Node& node = *step.node;
    inputs.clear();
    for (const int input : step.inputs) inputs.push_back(held[input]);
    const bool varies = node.passes && node.passes->variesByPlace();
    const std::uint64_t passes =
        varies ? node.passes->hashWithin(seenBy(node, metres)) : node.passesHash;
    const bool isIdle = varies && passes == 0 && node.passes->isDrawn();
    const std::uint64_t own = hashWith(node, passes, inputs);
    for (int k = 0; k < node.outputCount; ++k)
      held[step.outputs[k]] = isIdle ? inputs[k] : hashOf(own, k);
  }
  Hash hash;
  for (const int output : outputs_) hash.add(held[output]);
  return hash.value();
}

int Program::unbakedDepth() const {
  int depth = 0;
  for (const Step& step : steps_) {
    if (step.node->passes) depth = std::max(depth, step.node->passes->unbakedDepth());
  }
  return depth;
}

}  // namespace skerry
