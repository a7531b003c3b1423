#include "lab/sketches/hyperbolic/measures.h"

#include <fmt/format.h>

#include <algorithm>
#include <glm/trigonometric.hpp>
#include <map>
#include <numbers>

#include "lab/sketches/hyperbolic/honeycomb.h"

namespace skerry {
namespace {

double angleAt(const glm::dvec4& corner, const glm::dvec4& a, const glm::dvec4& b) {
  const auto toward = [&](const glm::dvec4& point) {
    return minkowskiUnit(point + corner * minkowski(point, corner));
  };
  return std::acos(minkowski(toward(a), toward(b)));
}

// In the Klein model the cube is an ordinary one, and the volume element is (1 − r²)^−2.
double cubeVolume(double halfSide) {
  constexpr int steps = 64;
  const auto simpson = [](int k) { return k == 0 || k == steps ? 1 : 2 + 2 * (k % 2); };
  const double step = halfSide / steps;
  double sum = 0;
  for (int i = 0; i <= steps; ++i) {
    for (int j = 0; j <= steps; ++j) {
      for (int k = 0; k <= steps; ++k) {
        const double room = 1 - (i * i + j * j + k * k) * step * step;
        sum += simpson(i) * simpson(j) * simpson(k) / (room * room);
      }
    }
  }
  return 8 * sum * std::pow(step / 3, 3);
}

// Three times Lobachevsky's function of π/3.
double idealTetrahedronVolume() {
  double sum = 0;
  for (int k = 30000; k >= 0; --k)
    sum += 1 / std::pow(3.0 * k + 1, 2) - 1 / std::pow(3.0 * k + 2, 2);
  return 1.5 * std::sin(2 * std::numbers::pi / 3) * sum;
}

// How many others share a face, an edge, or only a vertex, from how many vertices each shares.
template <typename Key>
std::string neighbourCounts(const std::map<Key, int>& sharedVertices, int faceVertices) {
  const auto sharing = [&](int count) {
    return std::count_if(sharedVertices.begin(), sharedVertices.end(),
                         [&](const auto& entry) { return entry.second == count; });
  };
  return fmt::format("{}, {}, {}", sharing(faceVertices), sharing(2), sharing(1));
}

std::vector<Figure> measureHoneycomb() {
  const VertexFaces faces = cellVertices()[0];
  const glm::dvec4 vertex = centreOf(faces);
  const glm::dvec4 edgeMiddle = centreOf(std::span(faces).first(2));
  const glm::dvec4 faceMiddle = centreOf(std::span(faces).first(1));
  // A cube's vertices are the cells' centres, and its centre is a cell's vertex.
  const double cellAngle = angleAt(vertex, edgeMiddle, centreOf(std::array{faces[0], faces[2]}));
  const double cubeAngle = angleAt(cellCentre, faceMiddle, centreOf(std::array{faces[1]}));
  const double cube =
      cubeVolume(std::tanh(hyperbolicDistance(vertex, edgeMiddle))) / idealTetrahedronVolume();

  std::map<Word, int> cells;
  std::map<Cube, int> cubes;
  for (const VertexFaces& around : cellVertices()) {
    for (unsigned corner = 0; corner < 8; ++corner) {
      ++cells[Cube{"", around}.cornerCell(corner)];
      ++cubes[cubeAt(Cube{"", faces}.cornerCell(corner), around).cube];
    }
  }
  return {
      {"cell_edge", 2 * hyperbolicDistance(vertex, edgeMiddle)},
      {"cell_face_angle", glm::degrees(cellAngle), "degrees"},
      {"cell_face_area", 3 - 5 * cellAngle / std::numbers::pi, "ideal triangles"},
      {"cell_volume", cube * static_cast<double>(cellVertices().size()) / 8, "ideal tetrahedra"},
      {"cell_to_face", hyperbolicDistance(cellCentre, faceMiddle)},
      {"cell_to_edge", hyperbolicDistance(cellCentre, edgeMiddle)},
      {"cell_to_vertex", hyperbolicDistance(cellCentre, vertex)},
      {"cell_neighbors", neighbourCounts(cells, 5)},
      {"cube_edge", 2 * hyperbolicDistance(cellCentre, faceMiddle)},
      {"cube_face_angle", glm::degrees(cubeAngle), "degrees"},
      {"cube_face_area", 2 - 4 * cubeAngle / std::numbers::pi, "ideal triangles"},
      {"cube_volume", cube, "ideal tetrahedra"},
      {"cube_to_face", hyperbolicDistance(vertex, edgeMiddle)},
      {"cube_to_edge", hyperbolicDistance(vertex, faceMiddle)},
      {"cube_to_vertex", hyperbolicDistance(vertex, cellCentre)},
      {"cube_neighbors", neighbourCounts(cubes, 4)}};
}

}  // namespace

const std::vector<Figure>& honeycombMeasures() {
  static const std::vector<Figure> measures = measureHoneycomb();
  return measures;
}

}  // namespace skerry
