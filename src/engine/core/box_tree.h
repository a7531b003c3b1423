#pragma once

#include <span>
#include <vector>

#include "engine/core/vec2.h"

namespace skerry {

/// Finds which of many boxes lie near a place.
class BoxTree {
 public:
  BoxTree() = default;
  explicit BoxTree(const std::vector<Box>& boxes);

  /// Around all of them. There must be at least one.
  const Box& bounds() const { return nodes_.front().box; }

  /// Calls `visit(index)`, in no particular order, for each box that `mayHold`. That must also be
  /// true of every box around such a one.
  template <typename Test, typename Visit>
  void search(Test mayHold, Visit visit) const {
    for (std::size_t at = 0; at < nodes_.size();) {
      const Branch& branch = nodes_[at];
      const bool isWanted = mayHold(branch.box);
      if (isWanted && branch.index >= 0) visit(branch.index);
      at = isWanted ? at + 1 : branch.end;
    }
  }

  /// The indices of those that overlap a box, rising.
  std::vector<int> overlapping(const Box& box) const;

 private:
  /// All that lies under a branch follows it, up to `end`.
  struct Branch {
    Box box;
    std::size_t end = 0;
    /// −1 unless it is a leaf.
    int index = -1;
  };

  void grow(const std::vector<Box>& boxes, std::span<int> indices);

  std::vector<Branch> nodes_;
};

}  // namespace skerry
