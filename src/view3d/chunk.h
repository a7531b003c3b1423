#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "view3d/chunk_key.h"

namespace skerry {

/// A patch has meshes with a vertex at every 1st, 2nd, 4th, ... 32nd sample.
inline constexpr int patchMeshCount = 6;

/// Water deeper than this, and land higher above it, look no different.
inline constexpr float chunkDepthLimitMetres = 128;

struct PatchRelief {
  float low = 0;
  float high = 0;
  /// How far each mesh strays from the samples, in metres. Never decreases.
  std::array<float, patchMeshCount> meshError{};
};

/// The visible surface of a chunk: the ground, or the water over it.
struct ChunkRelief {
  /// chunkPaddedSide² heights, south row first. Those on the outermost lines are not valid.
  std::vector<float> surface;
  std::array<PatchRelief, 4> patches;

  /// Columns and rows count from the chunk's corner, and may reach into the apron.
  const float* at(int column, int row) const {
    return &surface[(row + chunkApron) * chunkPaddedSide + column + chunkApron];
  }
  /// Bilinear, at a place inside the chunk measured in cells.
  double heightAt(Vec2 cells) const;
};

/// What the shaders read, chunkSide² texels of each.
struct ChunkTexels {
  /// sRGB of the ground, which under water is its bed. Alpha is unused.
  std::vector<std::array<std::uint8_t, 4>> color;
  /// The ground's normal east and north, the depth of water (negative on land) over
  /// chunkDepthLimitMetres, and whether that water is inland. Each maps -1..1 to 0..65535.
  std::vector<std::array<std::uint16_t, 4>> shape;
  /// The share of each GroundLook, four to a texture. Empty if the recipe has no materials.
  std::array<std::vector<std::array<std::uint8_t, 4>>, 2> looks;
};

enum class ItemForm : std::uint8_t { Rock, Broadleaf, Conifer };

/// A tree or rock, as shaders/view3d/items.vert reads it.
struct ChunkItem {
  /// The cell in the chunk, the size in metres, and 1 if the parent chunk has it too.
  std::array<float, 4> place;
  /// sRGB, and the ItemForm.
  std::array<std::uint8_t, 4> look;
};

/// A tree or rock whose shadow may fall on a chunk.
struct ShadowCaster {
  /// From the chunk's corner, in metres.
  Vec2 place;
  float footHeight = 0;
  float size = 0;
  ItemForm form = ItemForm::Rock;
};

/// Empty if the recipe scatters nothing.
struct ChunkWoods {
  std::vector<ShadowCaster> casters;
  /// chunkSide² texels about the trees that are not drawn one by one: the area of their crowns over
  /// that of the ground, from 0 to 2, and the share of them that are conifers.
  std::vector<std::array<std::uint8_t, 2>> canopy;
};

struct BuiltChunk {
  ChunkRelief relief;
  ChunkTexels texels;
  ChunkWoods woods;
  /// For each quadrant.
  std::array<std::vector<ChunkItem>, 4> items;
};

/// The channels `height`, `water_level` and `color` on a chunk's padded grid, south row first.
struct ChunkSamples {
  std::vector<float> height;
  std::vector<float> waterLevel;
  std::vector<float> color;
};

BuiltChunk buildChunk(const ChunkSamples& samples, double spacingMetres, double seaLevel);

/// Maps -1..1 to 0..65535, clamping.
inline std::uint16_t encodeSigned(float value) {
  const float scaled = value * 32767.5F + 32768;
  return static_cast<std::uint16_t>(scaled > 65535 ? 65535 : (scaled > 0 ? scaled : 0));
}

}  // namespace skerry
