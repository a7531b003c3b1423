#include "view3d/chunk.h"

#include <algorithm>
#include <cmath>

#include "engine/core/color.h"

namespace skerry {
namespace {

constexpr int northward = chunkPaddedSide;
constexpr std::array<int, 8> neighbourOffsets = {
    -1, 1, -northward, northward, -northward - 1, -northward + 1, northward - 1, northward + 1};

constexpr Color seaBed = Color::fromPacked(0xC9BC98);
constexpr Color inlandBed = Color::fromPacked(0x77735A);

/// Reads the water at and around samples, which are named by their index in the padded grid.
class WaterSurvey {
 public:
  WaterSurvey(const ChunkSamples& samples, float seaLevel)
      : samples_(samples), seaLevel_(seaLevel) {}

  struct Water {
    float depth = 0;
    bool inland = false;
  };

  float depth(int index) const { return samples_.waterLevel[index] - samples_.height[index]; }

  /// The depth crosses zero at the shore, so that interpolating it places the shore between
  /// samples.
  Water water(int index) const {
    if (depth(index) > 0) return {depth(index), isInland(index)};
    const int deepest = deepestNeighbour(index);
    if (depth(deepest) <= 0) return {depth(index), isInland(index)};
    // A bank narrower than a cell has lost its river's level, so the shore goes halfway.
    const bool lostLevel = isInland(deepest) && !isInland(index);
    return {lostLevel ? -depth(deepest) : depth(index), isInland(deepest)};
  }

  /// The `color` channel paints water, so a bed takes the colour of the shore beside it.
  Color groundColor(int index) const {
    if (depth(index) <= 0) return Color::fromSample(samples_.color[index]);
    for (const int offset : neighbourOffsets) {
      if (depth(index + offset) <= 0) return Color::fromSample(samples_.color[index + offset]);
    }
    return isInland(index) ? inlandBed : seaBed;
  }

 private:
  bool isInland(int index) const { return samples_.waterLevel[index] > seaLevel_ + 0.01F; }

  int deepestNeighbour(int index) const {
    int deepest = index + neighbourOffsets[0];
    for (const int offset : neighbourOffsets) {
      if (depth(index + offset) > depth(deepest)) deepest = index + offset;
    }
    return deepest;
  }

  const ChunkSamples& samples_;
  float seaLevel_;
};

/// The five-point difference, which keeps ridges crisper than the three-point one.
float fallPerCell(const float* height, std::ptrdiff_t step) {
  return (8 * (height[-step] - height[step]) - (height[-2 * step] - height[2 * step])) / 12;
}

ChunkTexels makeTexels(const ChunkSamples& samples, float spacing, float seaLevel) {
  const WaterSurvey survey(samples, seaLevel);
  ChunkTexels texels;
  texels.color.reserve(std::size_t{chunkSide} * chunkSide);
  texels.shape.reserve(std::size_t{chunkSide} * chunkSide);
  for (int row = 0; row < chunkSide; ++row) {
    for (int column = 0; column < chunkSide; ++column) {
      const int index = (row + chunkApron) * chunkPaddedSide + column + chunkApron;
      const float east = fallPerCell(&samples.height[index], 1) / spacing;
      const float north = fallPerCell(&samples.height[index], northward) / spacing;
      const float up = 1 / std::sqrt(east * east + north * north + 1);
      const WaterSurvey::Water water = survey.water(index);
      texels.shape.push_back({encodeSigned(east * up), encodeSigned(north * up),
                              encodeSigned(water.depth / chunkDepthLimitMetres),
                              encodeSigned(water.inland ? 1 : -1)});
      const Color color = survey.groundColor(index);
      texels.color.push_back({color.red, color.green, color.blue, 255});
    }
  }
  return texels;
}

/// Blurs by 1-2-1 both ways, since samples that straddle a sharp ridge make a saw of its skyline.
/// The outermost ones are left unfit for use.
std::vector<float> softened(std::vector<float> heights) {
  for (const std::size_t step : {1, northward}) {
    const std::vector<float> sharp = heights;
    for (std::size_t index = step; index + step < sharp.size(); ++index) {
      heights[index] = (sharp[index - step] + sharp[index + step]) / 4 + sharp[index] / 2;
    }
  }
  return heights;
}

/// The furthest that a vertex of the next finer mesh lies from the mesh with this stride, whose
/// cells are split from south-west to north-east.
float refinementError(const float* corner, int stride) {
  const std::ptrdiff_t east = stride / 2;
  const std::ptrdiff_t north = east * northward;
  float error = 0;
  const auto measure = [&](const float* middle, std::ptrdiff_t toEnd) {
    error = std::max(error, std::abs((middle[toEnd] + middle[-toEnd]) / 2 - *middle));
  };
  for (int row = 0; row <= patchCells; row += stride) {
    for (int column = 0; column <= patchCells; column += stride) {
      const float* vertex = corner + std::ptrdiff_t{row} * northward + column;
      if (column < patchCells) measure(vertex + east, east);
      if (row < patchCells) measure(vertex + north, north);
      if (column < patchCells && row < patchCells) measure(vertex + east + north, east + north);
    }
  }
  return error;
}

PatchRelief measurePatch(const float* corner) {
  PatchRelief patch{*corner, *corner};
  for (int row = 0; row <= patchCells; ++row) {
    for (int column = 0; column <= patchCells; ++column) {
      patch.low = std::min(patch.low, corner[row * northward + column]);
      patch.high = std::max(patch.high, corner[row * northward + column]);
    }
  }
  for (int mesh = 1; mesh < patchMeshCount; ++mesh) {
    // The errors of successive meshes seldom peak at the same place, so they add like noise.
    patch.meshError[mesh] =
        std::hypot(patch.meshError[mesh - 1], refinementError(corner, 1 << mesh));
  }
  return patch;
}

}  // namespace

double ChunkRelief::heightAt(Vec2 cells) const {
  const int column = static_cast<int>(cells.x);
  const int row = static_cast<int>(cells.y);
  const auto alongRow = [&](const float* west) {
    return std::lerp(double{west[0]}, double{west[1]}, cells.x - column);
  };
  return std::lerp(alongRow(at(column, row)), alongRow(at(column, row + 1)), cells.y - row);
}

BuiltChunk buildChunk(const ChunkSamples& samples, double spacingMetres, double seaLevel) {
  BuiltChunk chunk;
  ChunkRelief& relief = chunk.relief;
  relief.surface = spacingMetres > chunkSpacing(0) ? softened(samples.height) : samples.height;
  for (std::size_t index = 0; index < relief.surface.size(); ++index) {
    const float water = samples.waterLevel[index];
    relief.surface[index] =
        water > samples.height[index] ? water : std::max(relief.surface[index], water);
  }
  for (int quadrant = 0; quadrant < 4; ++quadrant) {
    relief.patches[quadrant] =
        measurePatch(relief.at((quadrant & 1) * patchCells, (quadrant >> 1) * patchCells));
  }
  chunk.texels =
      makeTexels(samples, static_cast<float>(spacingMetres), static_cast<float>(seaLevel));
  return chunk;
}

}  // namespace skerry
