#include <algorithm>
#include <cmath>
#include <numbers>
#include <string_view>

#include "chunk.h"

namespace skerry::godot {
namespace {

// The choice that Skerry's own views and exports make.
bool isConifer(const skerry_item& tree) {
  const std::string_view biome = skerry_biome_name(tree.biome);
  if (biome == "temperate_rain_forest" || biome == "grass") return tree.id % 2 == 0;
  constexpr std::array cold{"boreal_forest", "tundra", "snow", "bare_rock", "rock", "mountain"};
  return std::ranges::find(cold, biome) != cold.end();
}

// On the triangles of groundOf().
float meshHeightAt(const ChunkSamples& samples, float x, float z) {
  const int column = std::min(static_cast<int>(x / samples.step), chunkCells - 1);
  const int row = std::min(static_cast<int>(z / samples.step), chunkCells - 1);
  const float east = x / samples.step - static_cast<float>(column);
  const float south = z / samples.step - static_cast<float>(row);
  const float northEast = samples.height[{column + 1, row}];
  const float southWest = samples.height[{column, row + 1}];
  if (east + south <= 1)
    return (1 - east - south) * samples.height[{column, row}] + east * northEast +
           south * southWest;
  return (east + south - 1) * samples.height[{column + 1, row + 1}] + (1 - south) * northEast +
         (1 - east) * southWest;
}

void addInstance(std::vector<float>& buffer, const ChunkSamples& samples, const skerry_item& item) {
  const auto x = static_cast<float>(item.x - samples.box.west);
  const auto z = static_cast<float>(samples.box.north - item.y);
  // A heading runs clockwise from above, and Godot's angles the other way.
  const float angle = -item.heading * std::numbers::pi_v<float> / 180;
  const float cosine = item.size * std::cos(angle);
  const float sine = item.size * std::sin(angle);
  const float random = static_cast<float>(item.id >> 8 & 255) / 255;
  buffer.insert(buffer.end(), {cosine, 0, sine, x});
  buffer.insert(buffer.end(), {0, item.size, 0, meshHeightAt(samples, x, z)});
  buffer.insert(buffer.end(), {-sine, 0, cosine, z});
  // The Compatibility renderer spoils vertex colours if instances have custom data and no colour.
  buffer.insert(buffer.end(), {1, 1, 1, 1});
  buffer.insert(buffer.end(), {item.rank, random, static_cast<float>(item.biome), 0});
}

}  // namespace

Variant instancesOf(const skerry_world* world, const ChunkSamples& samples, RankLimits limits) {
  std::vector<float> conifers;
  std::vector<float> broadleaves;
  std::vector<float> rocks;
  if (limits.trees > 0 || limits.rocks > 0) {
    for (const skerry_item& item : itemsIn(world, samples.box)) {
      const bool isRock = item.kind == SKERRY_ITEM_ROCK;
      if (item.rank >= (isRock ? limits.rocks : limits.trees)) continue;
      addInstance(isRock ? rocks : isConifer(item) ? conifers : broadleaves, samples, item);
    }
  }
  return Variant::dictionary({{"conifer", conifers}, {"broadleaf", broadleaves}, {"rock", rocks}});
}

}  // namespace skerry::godot
