#pragma once

#include "gpu/gl_objects.h"
#include "view3d/chunk.h"

namespace skerry {

/// A chunk's trees and rocks in graphics memory.
class ChunkItems {
 public:
  explicit ChunkItems(const BuiltChunk& chunk);

  std::size_t count(int quadrant, bool trees) const {
    const int group = groupOf(quadrant, trees);
    return (starts_[group + 1] - starts_[group]) / cornersEach;
  }
  std::size_t bytes() const { return starts_.back() * sizeof(ChunkItem); }
  /// Two triangles for each item, whose vertices all hold the item.
  void draw(int quadrant, bool trees) const;

 private:
  /// Instances this small are slow on some renderers, llvmpipe above all.
  static constexpr int cornersEach = 6;

  static int groupOf(int quadrant, bool trees) { return 2 * quadrant + (trees ? 1 : 0); }

  GlVertexArray array_;
  GlBuffer buffer_;
  std::array<GLint, 9> starts_{};
};

}  // namespace skerry
