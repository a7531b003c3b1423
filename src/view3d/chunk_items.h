#pragma once

#include "gpu/gl_objects.h"
#include "view3d/chunk.h"

namespace skerry {

/// A chunk's trees and rocks in graphics memory.
class ChunkItems {
 public:
  explicit ChunkItems(const BuiltChunk& chunk);

  std::size_t count(int quadrant) const {
    return (starts_[quadrant + 1] - starts_[quadrant]) / cornersEach;
  }
  std::size_t bytes() const { return starts_.back() * sizeof(ChunkItem); }
  /// Two triangles for each item, whose vertices all hold the item.
  void draw(int quadrant) const;

 private:
  /// Instances this small are slow on some renderers, llvmpipe above all.
  static constexpr int cornersEach = 6;

  GlVertexArray array_;
  GlBuffer buffer_;
  std::array<GLint, 5> starts_{};
};

}  // namespace skerry
