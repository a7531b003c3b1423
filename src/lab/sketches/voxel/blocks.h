#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>
#include <vector>

#include "engine/core/color.h"
#include "engine/geometry/square_grid.h"
#include "engine/layers/biome.h"

namespace skerry {

/// x east, y north and z up.
using Cell3 = glm::ivec3;

inline constexpr std::array<Cell3, 6> sixWays{
    {{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}}};

/// side × side × layers values.
template <typename Value>
struct Volume {
  int side = 0;
  int layers = 0;
  std::vector<Value> cells;

  Volume() = default;
  Volume(int sideCells, int layerCount, Value fill = {})
      : side(sideCells),
        layers(layerCount),
        cells(static_cast<std::size_t>(sideCells) * sideCells * layerCount, fill) {}

  int size() const { return static_cast<int>(cells.size()); }
  bool holds(Cell3 at) const {
    return at.x >= 0 && at.y >= 0 && at.z >= 0 && at.x < side && at.y < side && at.z < layers;
  }
  int indexOf(Cell3 at) const { return (at.z * side + at.y) * side + at.x; }
  Cell3 cellAt(int index) const { return {index % side, index / side % side, index / side / side}; }
  Value& operator[](Cell3 at) { return cells[indexOf(at)]; }
  const Value& operator[](Cell3 at) const { return cells[indexOf(at)]; }
  bool operator==(const Volume&) const = default;
};

enum class Material : std::uint8_t {
  Air,
  Grass,
  Dirt,
  Sand,
  Gravel,
  Stone,
  Snow,
  Ore,
  Lamp,
  Boulder,
  Wood,
  Leaves,
  Needles
};

struct Block {
  Material material = Material::Air;
  /// Whether it fills only the lower half of its cell.
  bool isSlab = false;
  /// How high water stands in the cell, in eighths. A slab can have some too.
  std::uint8_t water = 0;
  /// Whether this is air that a tunnel made.
  bool isTunnel = false;

  bool operator==(const Block&) const = default;
  bool isAir() const { return material == Material::Air; }
  bool isFull() const { return !isAir() && !isSlab; }
  bool isFoliage() const { return material >= Material::Leaves; }
};

/// A recipe's terrain under a block of voxels. Lengths are in voxels, and columns start in the
/// south-west.
struct VoxelSite {
  int side = 0;
  int layers = 0;
  /// The world's place of the block's lowest corner.
  glm::dvec3 origin{0};
  /// Above the block's floor.
  SquareGrid<float> ground;
  SquareGrid<float> water;
  SquareGrid<Biome> biomes;
  SquareGrid<Color> colors;
  std::uint64_t seed = 0;
};

}  // namespace skerry
