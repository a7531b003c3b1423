#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "engine/recipe/terrain.h"
#include "map/chunk.h"

namespace skerry {

struct MapTile;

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

  std::shared_ptr<const MapTile> make(const Chunk& chunk) const;
  /// Equal for sources whose tiles of this chunk are. Call it on one thread only.
  std::uint64_t keyAt(const Chunk& chunk) const;

  TileContent content;
  std::shared_ptr<const Backend> backend;
  /// Heights, water levels, colours, and then the extra content.
  Program program;
  Program heights;
  double seaLevel = 0;
  /// Equal for sources whose tiles are equal.
  std::uint64_t key = 0;

 private:
  std::uint64_t keyWith(std::uint64_t programHash) const;

  mutable std::map<Chunk, std::uint64_t> localKeys_;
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

/// The texels of a tile that never left the GPU.
struct DeviceTile;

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
  /// If set, the arrays are empty, and this holds `deviceBytes` in their place.
  std::shared_ptr<const DeviceTile> onDevice;
  std::size_t deviceBytes = 0;

  std::size_t bytes() const;
};

/// Steps along the side of a map's tile. With a border for slopes that makes rows of 128 samples,
/// and it gives chunks of round sizes: 125 m, 250 m, 500 m.
inline constexpr int tileSteps = Chunk::baseMetres;

/// Where a tile is sampled, and the numbers that turn those samples into texels.
struct TileSampling {
  /// `steps` must be a multiple of `sparseStride`.
  TileSampling(const Box& tileArea, int tileStepCount);

  static constexpr float shoreReachSamples = 8;
  /// Keeps a river that is narrower than a sample from breaking up.
  static constexpr float leastInlandShore = 0.7F;
  /// The rise over the surroundings at which ground is halfway to fully open.
  static constexpr float halfOpenRise = 0.15F;
  /// The surroundings are every so many samples, out to so many of those.
  static constexpr int sparseStride = 5;
  static constexpr int sparseReach = 4;

  /// The tile's samples, and one more all round.
  Samples fine() const { return Samples::grid(fineColumns, fineRows); }
  Samples sparse() const { return Samples::grid(sparseColumns, sparseRows); }
  /// Along a side of the surroundings, once they are blurred.
  int meansSide() const { return steps / sparseStride + 2; }

  Box area;
  int steps;
  double stepMetres;
  std::vector<Coordinate> fineColumns;
  std::vector<Coordinate> fineRows;
  std::vector<Coordinate> sparseColumns;
  std::vector<Coordinate> sparseRows;
};

/// A back end that can make a tile without biomes where it will be drawn.
class DeviceTileMaker {
 public:
  virtual ~DeviceTileMaker() = default;
  virtual MapTile makeDeviceTile(const TileSource& source, const TileSampling& sampling) const = 0;
};

/// `steps` must be a multiple of 5. Tiles that share an edge agree along it.
MapTile makeTile(const TileSource& source, const Box& area, int steps = tileSteps);

}  // namespace skerry
