#pragma once

#include <span>
#include <vector>

#include "engine/graph/field.h"

namespace skerry {

/// A register, and where in its plane the reader's first sample lies.
struct Operand {
  int plane = 0;
  int column = 0;
  int row = 0;
  bool isConstant = false;
};

/// Columns and rows that carry a grid on past its last, at the same spacing.
struct Overhang {
  int columns = 0;
  int rows = 0;
  bool operator==(const Overhang&) const = default;
};

/// One kernel run over planes of samples, which are named by register number.
struct Step {
  std::shared_ptr<const Node> node;
  std::vector<Operand> inputs;
  /// Never the same register as an input.
  std::vector<int> outputs;
  Overhang overhang;
  /// Whether some reader starts from another column than the first.
  bool isReadAside = false;
};

/// The steps that compute some fields, and nothing that they do not need.
struct Schedule {
  /// No step overhangs by more.
  static constexpr int widestOverhang = 16;

  /// For any samples.
  explicit Schedule(std::span<const Field> fields) : Schedule(fields, {}) {}

  /// For a grid with this spacing from column to column and from row to row. Taps of one field that
  /// fall on each other's samples become a single step, over a slightly larger grid.
  Schedule(std::span<const Field> fields, Position spacing);

  /// How many values its kernels work out for a block of this size.
  std::size_t workFor(std::size_t columns, std::size_t rows) const;

  std::vector<Step> steps;
  /// Where each field is at the end.
  std::vector<Operand> outputs;
  int registerCount = 0;
  /// The most of any step.
  Overhang overhang;
};

/// A schedule, with the spacing that it was made for.
struct GridSchedule {
  const Schedule& schedule;
  Position spacing;
  /// Keeps it alive, unless its program does.
  std::shared_ptr<const Schedule> owner;
};

/// A block's positions with room for a schedule's overhang.
class OverhungSamples {
 public:
  /// The block's own arrays must outlive it.
  OverhungSamples(const Samples& block, Position spacing, Overhang most);

  Samples with(Overhang overhang) const {
    return {whole_.x.first(block_.x.size() + overhang.columns),
            whole_.y.first(block_.y.size() + overhang.rows), block_.isGrid};
  }

 private:
  Samples block_;
  std::vector<Coordinate> storage_;
  Samples whole_;
};

/// The step from column to column and from row to row, or 0 unless this is a grid where both are
/// even.
Position spacingOf(const Samples& samples);

}  // namespace skerry
