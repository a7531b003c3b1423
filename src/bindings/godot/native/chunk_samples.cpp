#include <cmath>
#include <string_view>

#include "chunk.h"

namespace skerry::godot {

ChunkSamples::ChunkSamples(const skerry_world* world, double west, double north, double stepMetres,
                           double detailMetres)
    : box{west, north - chunkCells * stepMetres, west + chunkCells * stepMetres, north},
      step(static_cast<float>(stepMetres)) {
  std::vector<const char*> channels{"height", "water_level", "color"};
  std::vector<float*> planes{height.data(), waterLevel.data(), color.data()};
  for (std::int32_t i = 0; i < skerry_channel_count(world); ++i) {
    for (std::size_t k = 0; k < materials.size(); ++k) {
      if (std::string_view(skerry_channel_name(world, i)) != materialChannels[k]) continue;
      channels.push_back(materialChannels[k]);
      planes.push_back(materials[k].data());
    }
  }
  check(skerry_sample_channels(world, channels.data(), static_cast<std::int32_t>(channels.size()),
                               west - stepMetres, north + stepMetres, stepMetres, Plane::side,
                               Plane::side, detailMetres, planes.data()));
}

Spot ChunkSamples::deepestAround(Spot spot) const {
  Spot deepest = spot;
  for (int row = spot.row - 1; row <= spot.row + 1; ++row) {
    for (int column = spot.column - 1; column <= spot.column + 1; ++column) {
      if (depth({column, row}) > depth(deepest)) deepest = {column, row};
    }
  }
  return deepest;
}

Vector3 ChunkSamples::place(Spot spot, float y) const {
  return {static_cast<float>(spot.column) * step, y, static_cast<float>(spot.row) * step};
}

Vector2 ChunkSamples::uv(Spot spot) const {
  const auto wrapped = [](double metres) {
    constexpr double period = 4096;
    return static_cast<float>(metres - period * std::round(metres / period));
  };
  const Vector3 local = place(spot, 0);
  return {wrapped(box.west) + local[0], wrapped(-box.north) + local[2]};
}

}  // namespace skerry::godot
