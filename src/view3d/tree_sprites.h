#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace skerry {

// shaders/view3d/items.vert has the same numbers.
inline constexpr int treeSpriteSide = 384;
/// Broadleaf trees first, then as many conifers.
inline constexpr int treeShapeCount = 6;
/// Each shape is seen from the side, and from 28°, 56° and 84° above.
inline constexpr int treeViewCount = 4;

/// The views of a tree, one after another, bottom row first. Each spans 1.1 times the tree's height
/// about its middle. A texel holds the normal rightward and upward, the share of the light that
/// gets there (0 on wood), and whether the tree covers it. The first three are multiplied by the
/// last.
std::vector<std::array<std::uint8_t, 4>> makeTreeSprites(int shape);

}  // namespace skerry
