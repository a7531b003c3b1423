#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "editor/terrain.h"

namespace skerry {

/// What a map needs beyond heights, water and colours.
struct TileContent {
  /// A scalar channel, or nothing.
  std::string channel;
  bool biomes = false;
  bool operator==(const TileContent&) const = default;
};

/// Everything that the tiles of one picture depend on.
struct TileSource {
  TileSource(const Terrain& terrain, TileContent wanted);

  TileContent content;
  std::shared_ptr<const Backend> backend;
  /// Heights, water levels, colours, and then the extra content.
  Program program;
  Program heights;
  double seaLevel = 0;
  /// Equal for sources whose tiles are equal.
  std::uint64_t key = 0;
};

struct Relief {
  float height = 0;
  /// About how many samples it is to the water's edge: positive in water, negative on land.
  float shore = 0;
  /// Rise over run, towards the east and the north.
  float slopeEast = 0;
  float slopeNorth = 0;
};

using Rgba = std::array<std::uint8_t, 4>;

/// A square of the map, ready to shade. Samples lie on all four edges, and row 0 is the north one.
struct MapTile {
  Box area;
  /// Samples along a side.
  int side = 0;
  std::vector<Relief> relief;
  /// The unlit colour, and in alpha how open the ground is to the sky: 128 on a plain, less in a
  /// valley and more on a ridge. Water, and only water, has an alpha of 0.
  std::vector<Rgba> paint;
  /// Empty unless the source asks for them. Biomes are in their legend's colours.
  std::vector<float> values;
  std::vector<Rgba> biomes;

  std::size_t bytes() const;
};

/// Steps along the side of a map's tile. With a border for slopes that makes rows of 128 samples,
/// and it gives chunks of round sizes: 125 m, 250 m, 500 m.
inline constexpr int tileSteps = 125;

/// `steps` must be a multiple of 5. Tiles that share an edge agree along it.
MapTile makeTile(const TileSource& source, const Box& area, int steps = tileSteps);

}  // namespace skerry
