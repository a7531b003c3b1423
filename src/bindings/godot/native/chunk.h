// Turns a square of the world into the arrays of Godot's meshes. Their origin is its north-west
// corner at a height of 0, with x to the east, y up and z to the south.

#pragma once

#include "library_calls.h"
#include "variant.h"

namespace skerry::godot {

constexpr int chunkCells = 64;

/// The order in which the ground's CUSTOM0 and CUSTOM1 hold their weights.
constexpr std::array materialChannels = {"material_grass", "material_forest", "material_soil",
                                         "material_sand",  "material_rock",   "material_snow",
                                         "material_scree", "material_gravel"};

/// A sample, counted from the north-west corner. There is one more beyond each edge.
struct Spot {
  int column = 0;
  int row = 0;
};

class Plane {
 public:
  static constexpr int side = chunkCells + 3;

  float operator[](Spot spot) const { return values_[(spot.row + 1) * side + spot.column + 1]; }
  float* data() { return values_.data(); }

 private:
  std::vector<float> values_ = std::vector<float>(std::size_t{side} * side);
};

struct ChunkSamples {
  ChunkSamples(const skerry_world* world, double west, double north, double stepMetres,
               double detailMetres);

  /// Of the water. It is not above 0 on dry land.
  float depth(Spot spot) const { return waterLevel[spot] - height[spot]; }
  /// Whichever has the deepest water, of a vertex and the eight around it.
  Spot deepestAround(Spot spot) const;
  Vector3 place(Spot spot, float y) const;
  /// The world's x and -y, less a multiple of 4096 m, so that they keep their precision.
  Vector2 uv(Spot spot) const;

  Box box;
  float step;
  Plane height;
  Plane waterLevel;
  Plane color;
  /// All 0 for one that the recipe lacks.
  std::array<Plane, materialChannels.size()> materials;
};

/// A Dictionary of mesh arrays, with the `low` and `high` of its heights. A skirt hangs from its
/// edges, to close the gaps beside chunks with other steps.
Variant groundOf(const ChunkSamples& samples);

/// A Dictionary of mesh arrays, or null if all is dry. The x of UV2 is the depth, which passes 0 at
/// the shore.
Variant waterOf(const ChunkSamples& samples);

/// Items of these ranks and above are left out.
struct RankLimits {
  double trees = 0;
  double rocks = 0;
};

/// A Dictionary of MultiMesh buffers: `conifer`, `broadleaf` and `rock`. Items stand on the chunk's
/// own triangles. Their custom data is the rank, a random number from 0 to 1, the biome, and 0.
Variant instancesOf(const skerry_world* world, const ChunkSamples& samples, RankLimits limits);

}  // namespace skerry::godot
