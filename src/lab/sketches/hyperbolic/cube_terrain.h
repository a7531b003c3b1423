#pragma once

#include "lab/sketches/hyperbolic/cell_state.h"
#include "lab/solids/solid.h"

namespace skerry {

struct TerrainStyle {
  /// Blocks along each edge of a cube.
  int blocks = 16;
  /// The ground stays within this of the plane, where the sea lies.
  double relief = 0.3;
  /// How quickly the elevation's random walk swings it between those limits.
  double ruggedness = 1;
  /// Whether to darken the ground where the cells' walls cut it.
  bool showsCells = true;
};

/// The ground and its climate at one place.
struct Locale {
  double groundHeight = 0;
  double celsius = 0;
  double rainfallCentimetres = 0;
};

/// `walks` are as in CellState. A sine folds each into a range, so the world is as varied however
/// far they have strayed.
Locale localeOf(const glm::dvec3& walks, const TerrainStyle& style);

/// The blocks of one cube, in its owner's frame. `corners` are the states of Cube::cornerCell().
SolidMesh meshCube(const VertexFaces& faces, const std::array<CellState, 8>& corners,
                   const TerrainStyle& style);

}  // namespace skerry
