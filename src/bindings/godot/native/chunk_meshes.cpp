#include <algorithm>
#include <cmath>

#include "chunk.h"

namespace skerry::godot {
namespace {

constexpr int chunkSide = chunkCells + 1;

// Corners are named as on a map, and triangles run clockwise. The diagonal is the one that Godot's
// HeightMapShape3D takes, so what is seen is what is stood on.
void addQuad(std::vector<std::int32_t>& indices, int northWest, int northEast, int southWest,
             int southEast) {
  indices.insert(indices.end(), {northWest, northEast, southWest, northEast, southEast, southWest});
}

Color unpacked(float sample) {
  const auto level = [&](int shift) {
    return static_cast<float>(static_cast<std::uint32_t>(sample) >> shift & 255) / 255;
  };
  return {level(16), level(8), level(0), 1};
}

// The `color` channel is blue under water, so a bed needs a colour of its own. Alpha is 0 there.
Color colorAt(const ChunkSamples& samples, Spot spot) {
  if (samples.depth(spot) <= 0) return unpacked(samples.color[spot]);
  return {0.52F, 0.49F, 0.38F, 0};
}

Vector3 normalAt(const ChunkSamples& samples, Spot spot) {
  const auto [column, row] = spot;
  const float x = samples.height[{column - 1, row}] - samples.height[{column + 1, row}];
  const float z = samples.height[{column, row - 1}] - samples.height[{column, row + 1}];
  const float y = 2 * samples.step;
  const float length = std::sqrt(x * x + y * y + z * z);
  return {x / length, y / length, z / length};
}

struct GroundMesh {
  void addVertex(const ChunkSamples& samples, Spot spot, float y) {
    vertices.push_back(samples.place(spot, y));
    normals.push_back(normalAt(samples, spot));
    colors.push_back(colorAt(samples, spot));
    uvs.push_back(samples.uv(spot));
    for (std::size_t k = 0; k < samples.materials.size(); ++k) {
      const float weight = std::clamp(samples.materials[k][spot], 0.0F, 1.0F);
      weights[k / 4].push_back(static_cast<std::uint8_t>(std::lround(255 * weight)));
    }
  }

  // Walks the edge clockwise from the north-west corner.
  void addSkirt(const ChunkSamples& samples, float hemHeight) {
    Spot spot;
    addVertex(samples, spot, hemHeight);
    for (const Spot way : {Spot{1, 0}, Spot{0, 1}, Spot{-1, 0}, Spot{0, -1}}) {
      for (int i = 0; i < chunkCells; ++i) {
        const int lastTop = spot.row * chunkSide + spot.column;
        spot = {spot.column + way.column, spot.row + way.row};
        const auto hem = static_cast<int>(vertices.size());
        addVertex(samples, spot, hemHeight);
        addQuad(indices, hem - 1, hem, lastTop, spot.row * chunkSide + spot.column);
      }
    }
  }

  std::vector<Vector3> vertices;
  std::vector<Vector3> normals;
  std::vector<Color> colors;
  std::vector<Vector2> uvs;
  std::array<std::vector<std::uint8_t>, 2> weights;
  std::vector<std::int32_t> indices;
};

struct WaterSurface {
  float level;
  float depth;
};

// At a dry vertex the surface runs on under the bank, at the level of the water beside it.
WaterSurface surfaceAt(const ChunkSamples& samples, Spot spot) {
  if (samples.depth(spot) > 0) return {samples.waterLevel[spot], samples.depth(spot)};
  const Spot wet = samples.deepestAround(spot);
  const float level = samples.waterLevel[wet];
  const float ground = samples.height[spot];
  if (ground >= level) return {level, level - ground};
  // The samples have missed the bank, so the water comes down to the ground, and ends halfway.
  return {ground, -samples.depth(wet)};
}

}  // namespace

Variant groundOf(const ChunkSamples& samples) {
  GroundMesh mesh;
  float low = samples.height[{}];
  float high = low;
  for (int row = 0; row < chunkSide; ++row) {
    for (int column = 0; column < chunkSide; ++column) {
      const float y = samples.height[{column, row}];
      low = std::min(low, y);
      high = std::max({high, y, samples.waterLevel[{column, row}]});
      mesh.addVertex(samples, {column, row}, y);
      const int here = row * chunkSide + column;
      if (row > 0 && column > 0)
        addQuad(mesh.indices, here - chunkSide - 1, here - chunkSide, here - 1, here);
    }
  }
  // While chunks load, a neighbour may be many levels coarser, and so far lower.
  mesh.addSkirt(samples, low - 64 - 16 * samples.step);
  return Variant::dictionary({{"vertices", mesh.vertices},
                              {"normals", mesh.normals},
                              {"colors", mesh.colors},
                              {"uvs", mesh.uvs},
                              {"custom0", mesh.weights[0]},
                              {"custom1", mesh.weights[1]},
                              {"indices", mesh.indices},
                              {"low", double{low}},
                              {"high", double{high}}});
}

Variant waterOf(const ChunkSamples& samples) {
  std::vector<Vector3> vertices;
  std::vector<Vector2> uvs;
  std::vector<Vector2> depths;
  std::vector<std::int32_t> indices;
  std::vector<int> vertexOfSpot(std::size_t{chunkSide} * chunkSide, -1);
  const auto vertexAt = [&](Spot spot) {
    int& index = vertexOfSpot[spot.row * chunkSide + spot.column];
    if (index >= 0) return index;
    const WaterSurface surface = surfaceAt(samples, spot);
    index = static_cast<int>(vertices.size());
    vertices.push_back(samples.place(spot, surface.level));
    uvs.push_back(samples.uv(spot));
    depths.push_back({surface.depth, 0});
    return index;
  };
  for (int row = 0; row < chunkCells; ++row) {
    for (int column = 0; column < chunkCells; ++column) {
      const std::array corners{Spot{column, row}, Spot{column + 1, row}, Spot{column, row + 1},
                               Spot{column + 1, row + 1}};
      if (std::ranges::none_of(corners, [&](Spot spot) { return samples.depth(spot) > 0; }))
        continue;
      std::array<int, 4> quad{};
      std::ranges::transform(corners, quad.begin(), vertexAt);
      addQuad(indices, quad[0], quad[1], quad[2], quad[3]);
    }
  }
  if (indices.empty()) return {};
  return Variant::dictionary({{"vertices", vertices},
                              {"normals", std::vector(vertices.size(), Vector3{0, 1, 0})},
                              {"uvs", uvs},
                              {"uv2s", depths},
                              {"indices", indices}});
}

}  // namespace skerry::godot
