#include "engine/core/box_tree.h"

#include <algorithm>
#include <numeric>

namespace skerry {

BoxTree::BoxTree(const std::vector<Box>& boxes) {
  std::vector<int> indices(boxes.size());
  std::iota(indices.begin(), indices.end(), 0);
  nodes_.reserve(2 * boxes.size());
  if (!boxes.empty()) grow(boxes, indices);
}

void BoxTree::grow(const std::vector<Box>& boxes, std::span<int> indices) {
  Box around = boxes[indices[0]];
  for (const int index : indices) around = joined(around, boxes[index]);
  const std::size_t own = nodes_.size();
  nodes_.push_back({around, 0, indices.size() == 1 ? indices[0] : -1});
  if (indices.size() > 1) {
    const Vec2 size = around.high - around.low;
    const auto axis = size.x > size.y ? &Vec2::x : &Vec2::y;
    const auto half = std::ssize(indices) / 2;
    std::ranges::nth_element(indices, indices.begin() + half, {}, [&](int index) {
      return boxes[index].low.*axis + boxes[index].high.*axis;
    });
    grow(boxes, indices.first(half));
    grow(boxes, indices.subspan(half));
  }
  nodes_[own].end = nodes_.size();
}

std::vector<int> BoxTree::overlapping(const Box& box) const {
  std::vector<int> found;
  search([&](const Box& other) { return overlaps(box, other); },
         [&](int index) { found.push_back(index); });
  std::ranges::sort(found);
  return found;
}

}  // namespace skerry
