#pragma once

// The order-4 dodecahedral honeycomb, in the hyperboloid model. Its cells are the reflections of
// one root cell, and each is named by the faces crossed on the way to it. The scheme is
// Hypermine's.

#include <array>
#include <glm/mat4x4.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace skerry {

inline constexpr int faceCount = 12;
inline constexpr glm::dvec4 cellCentre{0, 0, 0, 1};

/// −cosh of the distance between two points, or sinh of a point's height above a plane.
inline double minkowski(const glm::dvec4& a, const glm::dvec4& b) {
  return a.x * b.x + a.y * b.y + a.z * b.z - a.w * b.w;
}

double hyperbolicDistance(const glm::dvec4& a, const glm::dvec4& b);
/// A point or a direction, scaled to a square of −1 or 1.
glm::dvec4 minkowskiUnit(const glm::dvec4& vector);

/// It points out of the cell.
const glm::dvec4& faceNormal(int face);
/// From the frame of the cell beyond a face to this one's, and back.
const glm::dmat4& faceReflection(int face);
bool areAdjacent(int a, int b);

/// Three faces that meet. The cube of the dual honeycomb about that vertex has them for its axes.
using VertexFaces = std::array<int, 3>;
/// All 20, each in rising order.
std::span<const VertexFaces> cellVertices();
/// Of a face, an edge or a vertex.
glm::dvec4 centreOf(std::span<const int> faces);

/// The letters a to l stand for the faces. Each cell has one canonical word: the first in the
/// alphabet of its shortest ones.
using Word = std::string;

/// The canonical word of the cell beyond a face.
Word appended(Word word, int face);
/// Whether that cell is nearer the root.
bool leadsBack(const Word& word, int face);
/// Makes any letters canonical, ignoring case and spaces. Throws InputError if one is past l.
Word parseWord(std::string_view letters);

/// One cube of the dual honeycomb, named from the nearest to the root of the eight cells at its
/// corners.
struct Cube {
  Word owner;
  VertexFaces faces;
  auto operator<=>(const Cube&) const = default;  // NOLINT(modernize-use-nullptr)

  /// Bit k of `corner` says whether to cross faces[k].
  Word cornerCell(unsigned corner) const;
};

struct PlacedCube {
  Cube cube;
  /// From its owner's frame to some other.
  glm::dmat4 frame{1};
};

/// The cube about one vertex of a cell, whose frame is `frame`.
PlacedCube cubeAt(Word cell, const VertexFaces& faces, glm::dmat4 frame = glm::dmat4(1));
/// The six that share a face with it.
std::vector<PlacedCube> cubesBeside(const PlacedCube& placed);

}  // namespace skerry
