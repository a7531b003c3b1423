#include "engine/layers/islands/island_frame.h"

namespace skerry {

std::uint32_t appendBuckets(Words& table, const std::vector<Words>& buckets) {
  const std::size_t first = table.size();
  table.resize(first + buckets.size() + 1);
  for (std::size_t i = 0; i <= buckets.size(); ++i) {
    table[first + i] = static_cast<std::uint32_t>(table.size());
    if (i < buckets.size()) table.insert(table.end(), buckets[i].begin(), buckets[i].end());
  }
  return static_cast<std::uint32_t>(first);
}

}  // namespace skerry
