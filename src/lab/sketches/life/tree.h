#pragma once

#include "engine/core/settings.h"

namespace skerry {

struct Branch {
  Vec2 from;
  Vec2 to;
  /// 0 for the trunk, which is 1 long and stands on the origin.
  int depth = 0;
};

/// The tree of the `tree` sketch's settings, each branch before those that grow from it.
std::vector<Branch> growTree(const Settings& settings, std::uint32_t seed);

}  // namespace skerry
