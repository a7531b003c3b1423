#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/graph/schedule.h"

namespace skerry {

/// How a program's bakes lie about its samples.
struct BakeSpan {
  bool hasBakes = false;
  /// The width of the largest region in a layout that goes on for ever; 0 if none does.
  double endlessRegionMetres = 0;
  /// How far a sample may be from a region and still need its bake, through taps and other bakes.
  /// Infinite if the world repeats.
  double reachMetres = 0;
};

/// Some fields, made ready to sample. Threads may share it.
class Program {
 public:
  explicit Program(std::span<const Field> outputs);
  explicit Program(const Field& output) : Program({&output, 1}) {}

  /// For any samples.
  const Schedule& schedule() const { return schedule_; }
  /// The cheapest for these samples, and for any block of them.
  GridSchedule scheduleFor(const Samples& samples) const;

  const std::vector<Step>& steps() const { return schedule_.steps; }
  const std::vector<Operand>& outputs() const { return schedule_.outputs; }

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
  double secondsPerSample() const { return 2.5e-9 * static_cast<double>(steps().size()); }

 private:
  class GridSchedules;

  Schedule schedule_;
  /// Null if no field is tapped.
  std::shared_ptr<GridSchedules> onGrids_;
  std::uint64_t hash_ = 0;
  bool variesByPlace_ = false;
  BakeSpan bakeSpan_;
};

}  // namespace skerry
