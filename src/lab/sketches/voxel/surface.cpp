#include <algorithm>
#include <numeric>

#include "lab/sketches/voxel/block_noise.h"
#include "lab/sketches/voxel/dressing.h"

namespace skerry {
namespace {

constexpr int coverKinds = 6;

// For grass, dirt, sand, gravel, stone and snow.
std::array<float, coverKinds> coverWeights(Biome biome) {
  using enum Biome;
  switch (biome) {
    case Ocean:
    case Water:
      return {0, 0, 1, 0.7F, 0, 0};
    case Lake:
    case River:
      return {0, 0.7F, 0.5F, 1, 0, 0};
    case Beach:
    case Sand:
      return {0, 0, 1, 0.3F, 0, 0};
    case SubtropicalDesert:
      return {0, 0.6F, 1, 0.4F, 0, 0};
    case BareRock:
    case Mountain:
    case Rock:
      return {0, 0, 0, 0.7F, 1, 0};
    case Snow:
      return {0, 0, 0, 0, 0.4F, 1};
    case Tundra:
      return {1, 0.5F, 0, 0.75F, 0.5F, 0.5F};
    case Savanna:
    case TemperateGrassland:
    case Woodland:
      return {1, 0.55F, 0.3F, 0, 0, 0};
    default:
      return {1, 0.45F, 0, 0, 0.2F, 0};
  }
}

}  // namespace

SquareGrid<Material> surfaceMaterials(const VoxelSite& site, double blend) {
  std::vector<int> columns(site.ground.size());
  std::iota(columns.begin(), columns.end(), 0);
  SquareGrid<Material> materials(site.side);
  std::vector<float> best(columns.size());
  for (int kind = 0; kind < coverKinds; ++kind) {
    SquareGrid<float> weights(site.side);
    for (const int column : columns) weights[column] = coverWeights(site.biomes[column])[kind];
    if (blend > 0) weights = blurred(weights, blend);
    Fractal patches = blockFractal(site, "cover", 9 + kind, 0.42);
    patches.octaves = 3;
    patches.gain = 0.7;
    const std::vector<float> noise = sampleColumns(patches, site, columns, -site.origin.z);
    for (const int column : columns) {
      const float score = weights[column] * (1 + noise[column]);
      if (score <= best[column]) continue;
      best[column] = score;
      materials[column] = static_cast<Material>(static_cast<int>(Material::Grass) + kind);
    }
  }
  return materials;
}

void coverSurface(Volume<Block>& blocks, const VoxelSite& site,
                  const SquareGrid<Material>& materials) {
  constexpr int soilDepth = 3;
  for (int column = 0; column < materials.size(); ++column) {
    const Material cover = materials[column];
    const Material soil = cover == Material::Grass  ? Material::Dirt
                          : cover == Material::Snow ? Material::Stone
                                                    : cover;
    int depth = 0;
    bool isWet = false;
    for (Cell3 cell = blocks.cellAt(column) + Cell3{0, 0, site.layers - 1}; cell.z >= 0; --cell.z) {
      Block& block = blocks[cell];
      isWet = isWet || block.water > 4;
      if (block.isAir()) {
        depth = block.isTunnel ? soilDepth : 0;
      } else if (depth < soilDepth) {
        block.material = depth++ == 0 && !(isWet && cover == Material::Grass) ? cover : soil;
      }
    }
  }
}

}  // namespace skerry
