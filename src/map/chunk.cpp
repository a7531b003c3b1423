#include "map/chunk.h"

#include <algorithm>
#include <cmath>

namespace skerry {

int chunkLevel(double sampleMetres) {
  return static_cast<int>(std::floor(std::log2(sampleMetres * 1.25)));
}

std::vector<Chunk> chunksOver(const Box& box, int level) {
  const Chunk first = Chunk::containing(box.low, level);
  const Chunk last = Chunk::containing(box.high, level);
  std::vector<Chunk> chunks;
  for (std::int64_t y = first.y; y <= last.y; ++y) {
    for (std::int64_t x = first.x; x <= last.x; ++x) chunks.push_back({level, x, y});
  }
  const auto remoteness = [&](const Chunk& chunk) {
    const Box area = chunk.area();
    const Vec2 offset = (area.low + area.high) - (box.low + box.high);
    return dot(offset, offset);
  };
  std::stable_sort(chunks.begin(), chunks.end(),
                   [&](const Chunk& a, const Chunk& b) { return remoteness(a) < remoteness(b); });
  return chunks;
}

double distanceTo(const Box& box, Vec2 point) {
  return length(point - Vec2{std::clamp(point.x, box.low.x, box.high.x),
                             std::clamp(point.y, box.low.y, box.high.y)});
}

}  // namespace skerry
