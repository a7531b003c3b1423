#pragma once

#include <algorithm>
#include <vector>

#include "engine/layers/drawn/drawn_passes.h"

namespace skerry {

/// Some samples, arranged so that those near a stroke or a segment are quick to find.
class Canvas {
 public:
  explicit Canvas(const Samples& samples);

  std::size_t count() const { return count_; }
  const Box& bounds() const { return bounds_; }

  /// Calls `visit(index, place)` for each sample in the box.
  template <typename Visit>
  void forEachIn(const Box& box, Visit visit) const {
    const auto columns = between(columns_, box.low.x, box.high.x);
    if (!pointRows_.empty()) {
      for (const Line& column : columns) {
        const double y = pointRows_[column.index];
        if (y >= box.low.y && y <= box.high.y) visit(column.index, Vec2{column.metres, y});
      }
      return;
    }
    for (const Line& row : between(rows_, box.low.y, box.high.y)) {
      for (const Line& column : columns)
        visit(row.index * columns_.size() + column.index, Vec2{column.metres, row.metres});
    }
  }

 private:
  struct Line {
    double metres = 0;
    std::size_t index = 0;
  };

  static std::vector<Line> sorted(std::span<const Coordinate> coordinates);
  static std::span<const Line> between(const std::vector<Line>& lines, double low, double high) {
    return {std::ranges::lower_bound(lines, low, {}, &Line::metres),
            std::ranges::upper_bound(lines, high, {}, &Line::metres)};
  }

  std::size_t count_;
  Box bounds_;
  std::vector<Line> columns_;
  /// A grid has the first, and points the second.
  std::vector<Line> rows_;
  std::vector<double> pointRows_;
};

/// The table of a drawn kernel, with marks for each sample. They start at 0.
class SampleMarks {
 public:
  /// See Marks in shaders/lib/drawn.glsl. A table has the first two, or all.
  enum Plane { Value, Share, Level, Cover, Clearing, AllPlanes };

  SampleMarks(const Samples& samples, std::size_t planeCount);

  void set(Plane plane, std::size_t sample, double value) {
    (*words_)[plane * planeSize_ + sample] = drawnWord(value);
  }
  Pass pass(DrawnArgs args) const;

 private:
  std::size_t width_;
  std::size_t planeSize_;
  std::shared_ptr<Words> words_;
};

}  // namespace skerry
