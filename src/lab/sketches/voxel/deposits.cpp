#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/core/hash.h"
#include "lab/sketches/voxel/dressing.h"

namespace skerry {
namespace {

constexpr int veinBlocks = 26;
constexpr int veinReach = 5;

// Calls `visit(cell)` for one random cell in each cube of the world's own grid that overlaps the
// block.
template <typename Visit>
void forEachSeedCell(const VoxelSite& site, std::string_view purpose, int cubeSide, Visit visit) {
  const glm::dvec3 first = glm::floor(site.origin / static_cast<double>(cubeSide));
  const Volume<char> cubes(site.side / cubeSide + 2, site.layers / cubeSide + 2);
  for (int index = 0; index < cubes.size(); ++index) {
    const glm::dvec3 cube = first + glm::dvec3(cubes.cellAt(index));
    Random random(hashOf(site.seed, purpose, cube.x, cube.y, cube.z));
    const Cell3 within{random.below(cubeSide), random.below(cubeSide), random.below(cubeSide)};
    visit(Cell3(cube * static_cast<double>(cubeSide) - site.origin) + within);
  }
}

// Steps to the nearest air, up to one more than veinReach.
Volume<std::uint8_t> depthsUnderAir(const Volume<Block>& blocks) {
  Volume<std::uint8_t> depths(blocks.side, blocks.layers, veinReach + 1);
  for (int index = 0; index < blocks.size(); ++index) {
    if (blocks.cells[index].isAir()) depths.cells[index] = 0;
  }
  const std::array strides{1, blocks.side, blocks.side * blocks.side};
  for (const int way : {1, -1}) {
    for (int step = 0; step < blocks.size(); ++step) {
      const int index = way > 0 ? step : blocks.size() - 1 - step;
      std::uint8_t& depth = depths.cells[index];
      if (depth == 0) continue;
      const Cell3 cell = blocks.cellAt(index);
      for (int axis = 0; axis < 3; ++axis) {
        if (cell[axis] == (way > 0 ? 0 : (axis < 2 ? blocks.side : blocks.layers) - 1)) continue;
        depth = std::min<std::uint8_t>(depth, depths.cells[index - way * strides[axis]] + 1);
      }
    }
  }
  return depths;
}

}  // namespace

// A vein takes the stone that is cheapest, and spreading makes depth costly.
void layOres(Volume<Block>& blocks, const VoxelSite& site, double spread) {
  const Volume<std::uint8_t> depths = depthsUnderAir(blocks);
  const Volume<char> around(2 * veinReach + 1, 2 * veinReach + 1);
  forEachSeedCell(site, "ores", 13, [&](Cell3 seed) {
    if (!blocks.holds(seed) || !blocks[seed].isFull()) return;
    std::vector<std::pair<double, int>> costs;
    for (int index = 0; index < around.size(); ++index) {
      const Cell3 offset = around.cellAt(index) - veinReach;
      const Cell3 cell = seed + offset;
      if (!blocks.holds(cell) || blocks[cell].material != Material::Stone) continue;
      const double roughness = Random(hashOf(index, seed.x, seed.y)).uniform(0, 2);
      costs.emplace_back(
          glm::dot(glm::dvec3(offset), glm::dvec3(offset)) + roughness + 24 * spread * depths[cell],
          blocks.indexOf(cell));
    }
    const auto end = costs.begin() + std::min<std::ptrdiff_t>(veinBlocks, std::ssize(costs));
    std::partial_sort(costs.begin(), end, costs.end());
    std::for_each(costs.begin(), end,
                  [&](const auto& entry) { blocks.cells[entry.second].material = Material::Ore; });
  });
}

void placeLamps(Volume<Block>& blocks, const VoxelSite& site, int spacing) {
  forEachSeedCell(site, "lamps", spacing, [&](Cell3 cell) {
    if (!blocks.holds(cell) || !blocks[cell].isTunnel) return;
    while (blocks[cell].isTunnel) --cell.z;
    if (blocks[cell].isFull()) blocks[cell].material = Material::Lamp;
  });
}

}  // namespace skerry
