#include "engine/layers/biome.h"

namespace skerry {

std::span<const BiomeInfo> biomes() {
  static const BiomeInfo table[] = {
      {"ocean", 0x4AA6B5},
      {"lake", 0x4590A8},
      {"river", 0x4C9AB5},
      {"beach", 0xDCCEA0},
      {"bare_rock", 0x8E8982},
      {"snow", 0xF3F5F8},
      {"tundra", 0x9C9A78},
      {"boreal_forest", 0x527352},
      {"temperate_grassland", 0xB0B06C},
      {"woodland", 0x8A9D58},
      {"temperate_seasonal_forest", 0x5F8549},
      {"temperate_rain_forest", 0x3F7748},
      {"subtropical_desert", 0xD9B97F},
      {"savanna", 0x9CA358},
      {"tropical_rain_forest", 0x3F7D3E},
      {"water", 0x4AA6B5},
      {"sand", 0xDCCEA0},
      {"grass", 0x74A053},
      {"rock", 0x8F7F63},
      {"mountain", 0x6F6761},
  };
  static_assert(std::size(table) == static_cast<std::size_t>(Biome::Mountain) + 1);
  return table;
}

}  // namespace skerry
