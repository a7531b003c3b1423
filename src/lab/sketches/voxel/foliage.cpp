// K.jpg's foliage: a crown is where the distance from the branches, moved by noise, is under a
// radius.

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <map>
#include <numeric>

#include "engine/core/exact_math.h"
#include "engine/core/hash.h"
#include "engine/geometry/wang_tiles.h"
#include "engine/recipe/scatter_sampler.h"
#include "lab/sketches/voxel/block_noise.h"
#include "lab/sketches/voxel/dressing.h"

namespace skerry {
namespace {

// The space within `radius` of a line, narrowing to `endRadius`.
struct Bough {
  glm::dvec3 from;
  glm::dvec3 to;
  double radius;
  double endRadius;

  // 1 on its skin.
  double shareOfRadius(const glm::dvec3& place) const {
    const glm::dvec3 along = to - from;
    const double share =
        std::clamp(glm::dot(place - from, along) / (glm::dot(along, along) + 1e-9), 0.0, 1.0);
    const glm::dvec3 offset = place - from - along * share;
    // Flatter below than above, as crowns are.
    return glm::length(offset * glm::dvec3(1, 1, offset.z < 0 ? 1.9 : 1)) /
           std::lerp(radius, endRadius, share);
  }
};

class Grower {
 public:
  Grower(Volume<Block>& blocks, const VoxelSite& site, const GrowthOptions& options)
      : blocks_(blocks), site_(site), options_(options) {}

  void growTree(Cell3 foot, bool isConifer, Random& random) {
    const glm::dvec3 base(foot);
    const double height = isConifer ? random.uniform(7, 12) : random.uniform(4, 7);
    std::vector<Bough> boughs{{base + glm::dvec3(0, 0, isConifer ? 3 : height - 1),
                               base + glm::dvec3(0, 0, height), isConifer ? 2.9 : 2.2,
                               isConifer ? 0.7 : 2.2}};
    std::vector<Cell3> wood = layWood(foot, boughs[0].to - glm::dvec3(0, 0, 1));
    for (int branch = 0; branch < 3 && !isConifer && !wood.empty(); ++branch) {
      const Vec2 reach = exact::direction((branch + random.uniform()) / 3) * random.uniform(1, 2.4);
      const Cell3 fork = foot + Cell3{0, 0, static_cast<int>(height) - 2};
      boughs.push_back({glm::dvec3(fork) + glm::dvec3(reach.x, reach.y, 2) / 2.0,
                        glm::dvec3(fork) + glm::dvec3(reach.x, reach.y, 2), 1.2, 2.2});
      if (!blocks_.holds(fork) || blocks_[fork].material != Material::Wood) continue;
      for (const Cell3 cell : layWood(fork, boughs.back().to)) wood.push_back(cell);
    }
    fill(wood, boughs, isConifer ? Material::Needles : Material::Leaves);
  }

  void placeBoulder(Cell3 foot, Random& random) {
    const double radius = random.uniform(1.2, 2.8);
    fill({foot - Cell3{0, 0, 1}}, {{foot, foot, radius, radius}}, Material::Boulder);
  }

 private:
  bool isFree(Cell3 cell) const {
    return blocks_.holds(cell) && blocks_[cell].isAir() && blocks_[cell].water == 0;
  }

  // Side to side, so that it is all of a piece. It stops at the ground or the edge of the block.
  std::vector<Cell3> layWood(Cell3 cell, const glm::dvec3& end) {
    std::vector<Cell3> laid;
    while (blocks_.holds(cell) &&
           (!blocks_[cell].isFull() || blocks_[cell].material >= Material::Wood)) {
      blocks_[cell] = {Material::Wood};
      laid.push_back(cell);
      const glm::dvec3 left = glm::abs(end - glm::dvec3(cell));
      const int axis = left.z >= std::max(left.x, left.y) ? 2 : left.y > left.x ? 1 : 0;
      if (left[axis] <= 0.5) break;
      cell[axis] += end[axis] > cell[axis] ? 1 : -1;
    }
    return laid;
  }

  double noiseAt(Cell3 cell) {
    std::vector<float>& layer = noise_[cell.z];
    if (layer.empty()) {
      std::vector<int> columns(site_.ground.size());
      std::iota(columns.begin(), columns.end(), 0);
      layer = sampleColumns(blockFractal(site_, "foliage", 2.6), site_, columns, cell.z + 0.5);
    }
    return layer[cell.y * site_.side + cell.x];
  }

  void fill(std::vector<Cell3> front, const std::vector<Bough>& boughs, Material material) {
    const auto claim = [&](Cell3 cell) {
      if (!isFree(cell)) return false;
      const auto reaches = [&](const Bough& bough) {
        return bough.shareOfRadius(cell) < 1 + options_.raggedness * noiseAt(cell);
      };
      if (std::none_of(boughs.begin(), boughs.end(), reaches)) return false;
      blocks_[cell] = {material};
      return true;
    };
    if (!options_.attaches) {
      const Volume<char> around(19, 24);
      for (int index = 0; index < around.size(); ++index)
        claim(Cell3(boughs[0].from) + around.cellAt(index) - Cell3{9, 9, 8});
      return;
    }
    while (!front.empty()) {
      const Cell3 cell = front.back();
      front.pop_back();
      for (const Cell3 way : sixWays) {
        if (claim(cell + way)) front.push_back(cell + way);
      }
    }
  }

  Volume<Block>& blocks_;
  const VoxelSite& site_;
  GrowthOptions options_;
  std::map<int, std::vector<float>> noise_;
};

}  // namespace

void growTreesAndBoulders(Volume<Block>& blocks, const VoxelSite& site,
                          const GrowthOptions& options) {
  constexpr double spacing = 7;
  static const WangTiles tiles(TileShape::Square, 2, 0);
  const Vec2 corner{site.origin.x, site.origin.y};
  Grower grower(blocks, site, options);
  for (const WangPoint& point :
       tiles.pointsIn({site.seed, spacing}, {corner, corner + Vec2{1, 1} * site.side})) {
    Cell3 top{point.place.x - corner.x, point.place.y - corner.y, site.layers - 1};
    if (!blocks.holds(top)) continue;
    while (top.z > 0 && (blocks[top].isAir() || blocks[top].material >= Material::Wood)) --top.z;
    const Block ground = blocks[top];
    const Cell3 foot = top + Cell3{0, 0, ground.isSlab ? 0 : 1};
    if (!blocks.holds(foot) || blocks[foot].water > 0 || blocks[foot].isTunnel) continue;

    Random random(point.name);
    const Biome biome = site.biomes[top.y * site.side + top.x];
    const double chance = random.uniform();
    if (ground.material <= Material::Dirt &&
        chance < options.trees * naturalWeight(ScatterKind::Tree, biome)) {
      grower.growTree(foot, ScatterItem{.biome = biome, .id = point.name}.isConifer(), random);
    } else if (1 - chance < 0.4 * options.boulders * naturalWeight(ScatterKind::Rock, biome)) {
      grower.placeBoulder(top + Cell3{0, 0, 1}, random);
    }
  }
}

}  // namespace skerry
