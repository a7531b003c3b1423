#pragma once

#include <vector>

#include "lab/scene/scene.h"

namespace skerry {

/// The lengths, angles, areas, volumes and neighbour counts of the dodecahedron and of the dual
/// cube, worked out from the faces' normals. Areas are in ideal triangles, and volumes in regular
/// ideal tetrahedra.
const std::vector<Figure>& honeycombMeasures();

}  // namespace skerry
