#pragma once

#include <span>
#include <string>

namespace skerry {

/// The values of the `biome` channel. Games store these ids, so the list only grows at its end.
enum class Biome : unsigned {
  Ocean,
  Lake,
  River,
  Beach,
  BareRock,
  Snow,
  Tundra,
  BorealForest,
  TemperateGrassland,
  Woodland,
  TemperateSeasonalForest,
  TemperateRainForest,
  SubtropicalDesert,
  Savanna,
  TropicalRainForest,
  Water,
  Sand,
  Grass,
  Rock,
  Mountain,
};

struct BiomeInfo {
  std::string name;
  /// 0xRRGGBB, for legends and as the default of palettes.
  unsigned color = 0;
};

/// Indexed by id.
std::span<const BiomeInfo> biomes();

}  // namespace skerry
