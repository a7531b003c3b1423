#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/graph/field.h"

namespace skerry {

/// One kernel run over planes of samples, which are named by register number.
struct Step {
  std::shared_ptr<const Node> node;
  std::vector<int> inputs;
  /// Never the same register as an input.
  std::vector<int> outputs;
};

/// How a program's bakes lie about its samples.
struct BakeSpan {
  bool hasBakes = false;
  /// The width of the largest region in a layout that goes on for ever; 0 if none does.
  double endlessRegionMetres = 0;
  /// How far a sample may be from a region and still need its bake, through taps and other bakes.
  /// Infinite if the world repeats.
  double reachMetres = 0;
};

/// The flat, immutable list of steps that computes some fields, and nothing that they do not need.
class Program {
 public:
  explicit Program(std::span<const Field> outputs);
  explicit Program(const Field& output) : Program({&output, 1}) {}

  const std::vector<Step>& steps() const { return steps_; }
  /// The register that holds each output at the end.
  const std::vector<int>& outputs() const { return outputs_; }
  int registerCount() const { return registerCount_; }

  /// Equal for programs that give equal values, so it can key a cache of tiles.
  std::uint64_t hash() const { return hash_; }

  /// The same for the values inside a box, so that an edit elsewhere leaves it alone. A view adds
  /// `viewMarginPixels` of its own around the box.
  std::uint64_t hashWithin(const Box& metres) const;
  static constexpr double viewMarginPixels = 16;
  /// Whether that can differ from hash().
  bool variesByPlace() const { return variesByPlace_; }

  const BakeSpan& bakeSpan() const { return bakeSpan_; }

  /// The greatest PassSource::unbakedDepth() of its steps.
  int unbakedDepth() const;

  /// A rough cost on one core, without bakes.
  double secondsPerSample() const { return 2.5e-9 * static_cast<double>(steps_.size()); }

 private:
  std::vector<Step> steps_;
  std::vector<int> outputs_;
  int registerCount_ = 0;
  std::uint64_t hash_ = 0;
  bool variesByPlace_ = false;
  BakeSpan bakeSpan_;
};

}  // namespace skerry
