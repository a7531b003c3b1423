#pragma once

// How back ends cut a request into blocks, and a step into passes.

#include <algorithm>
#include <functional>

#include "engine/graph/pass_source.h"

namespace skerry {

/// Columns and rows of a block, ends excluded.
struct SampleWindow {
  int firstColumn = 0;
  int endColumn = 0;
  int firstRow = 0;
  int endRow = 0;
};

/// The size of the fewest equal parts, of at most `limit`, that cover `count`.
inline std::size_t evenPart(std::size_t count, std::size_t limit) {
  if (count <= limit) return count;
  const std::size_t parts = (count + limit - 1) / limit;
  return (count + parts - 1) / parts;
}

/// Calls `visit(block, offset)`, where `offset` is the index in the whole of the block's first
/// sample. Points come in runs of `columns`.
template <typename Visit>
void forEachBlock(const Samples& samples, std::size_t columns, std::size_t rows, Visit visit) {
  for (std::size_t row = 0; row < samples.height(); row += rows) {
    const std::size_t height = std::min(rows, samples.height() - row);
    for (std::size_t column = 0; column < samples.width(); column += columns) {
      const std::size_t width = std::min(columns, samples.width() - column);
      const auto y = samples.isGrid ? samples.y.subspan(row, height)  //
                                    : samples.y.subspan(column, width);
      visit(Samples{samples.x.subspan(column, width), y, samples.isGrid},
            row * samples.width() + column);
    }
  }
}

/// A block's positions as a node's kernel sees them: shifted, and then wrapped.
class NodeSamples {
 public:
  NodeSamples(const Node& node, const Samples& block);
  Samples samples() const { return {x_, y_, isGrid_}; }

 private:
  std::vector<Coordinate> x_;
  std::vector<Coordinate> y_;
  bool isGrid_;
};

/// Calls `run` for each pass of a node that has a PassSource, with the part of the block that the
/// pass can reach.
void forEachPassWindow(const Node& node, const Samples& block, double detailMetres,
                       const CpuBackend& cpu,
                       const std::function<void(const Pass&, const SampleWindow&)>& run);

}  // namespace skerry
