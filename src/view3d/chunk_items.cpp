#include "view3d/chunk_items.h"

#include <cstddef>

#include "view3d/view_program.h"

namespace skerry {

ChunkItems::ChunkItems(const BuiltChunk& chunk) {
  std::vector<ChunkItem> corners;
  for (int quadrant = 0; quadrant < 4; ++quadrant) {
    for (const bool trees : {false, true}) {
      for (const ChunkItem& item : chunk.items[quadrant]) {
        const bool isTree = static_cast<ItemForm>(item.look[3]) != ItemForm::Rock;
        if (isTree == trees) corners.insert(corners.end(), cornersEach, item);
      }
      starts_[groupOf(quadrant, trees) + 1] = static_cast<GLint>(corners.size());
    }
  }
  if (corners.empty()) return;
  array_ = makeGlVertexArray();
  buffer_ = makeGlBuffer();
  glBindVertexArray(array_.get());
  fillStaticBuffer(GL_ARRAY_BUFFER, buffer_, corners);
  enableAttribute(0, GL_FLOAT, sizeof(ChunkItem), offsetof(ChunkItem, place));
  enableAttribute(1, GL_UNSIGNED_BYTE, sizeof(ChunkItem), offsetof(ChunkItem, look));
  glBindVertexArray(0);
}

void ChunkItems::draw(int quadrant, bool trees) const {
  const int group = groupOf(quadrant, trees);
  glBindVertexArray(array_.get());
  glDrawArrays(GL_TRIANGLES, starts_[group], starts_[group + 1] - starts_[group]);
}

}  // namespace skerry
