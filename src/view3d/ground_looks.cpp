#include "view3d/ground_looks.h"

#include <algorithm>

namespace skerry {

GroundLook lookOfMaterial(std::string_view channel) {
  using enum GroundLook;
  // The first that fits wins, so that sandstone is rock.
  constexpr std::pair<std::string_view, GroundLook> words[] = {
      {"road", Road},   {"path", Road},     {"track", Road},     {"scree", Scree},
      {"talus", Scree}, {"gravel", Gravel}, {"shingle", Gravel}, {"pebble", Gravel},
      {"rock", Rock},   {"stone", Rock},    {"cliff", Rock},     {"sand", Sand},
      {"beach", Sand},  {"snow", Snow},     {"grass", Grass},    {"meadow", Grass},
      {"field", Grass}, {"forest", Grass}};
  for (const auto& [word, look] : words) {
    if (channel.find(word) != std::string_view::npos) return look;
  }
  return Soil;
}

void addLooks(ChunkTexels& texels, std::span<const GroundLook> looks,
              std::span<const std::vector<float>> weights) {
  if (looks.empty()) return;
  for (auto& texture : texels.looks) texture.resize(std::size_t{chunkSide} * chunkSide);
  for (std::size_t material = 0; material < looks.size(); ++material) {
    const int look = static_cast<int>(looks[material]);
    auto texel = texels.looks[look / 4].begin();
    for (int row = 0; row < chunkSide; ++row) {
      const float* weight = &weights[material][(row + chunkApron) * chunkPaddedSide + chunkApron];
      for (int column = 0; column < chunkSide; ++column, ++texel) {
        std::uint8_t& share = (*texel)[look % 4];
        share = static_cast<std::uint8_t>(
            std::clamp(share + static_cast<int>(256 * weight[column]), 0, 255));
      }
    }
  }
}

}  // namespace skerry
