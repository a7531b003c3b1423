#include "lab/sketches/hyperbolic/honeycomb.h"

#include <fmt/format.h>

#include <algorithm>
#include <glm/matrix.hpp>
#include <numbers>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace skerry {
namespace {

struct RootCell {
  RootCell() {
    // The cyclic shifts of (0, ±1, ±φ), lifted until neighbouring faces are perpendicular.
    constexpr double phi = std::numbers::phi;
    for (int face = 0; face < faceCount; ++face) {
      glm::dvec4& normal = normals[face];
      normal = {0, 0, 0, std::sqrt(phi / 2)};
      normal[(face / 4 + 1) % 3] = ((face & 2) != 0 ? -1 : 1) / std::numbers::sqrt2;
      normal[(face / 4 + 2) % 3] = ((face & 1) != 0 ? -phi : phi) / std::numbers::sqrt2;
      reflections[face] =
          glm::dmat4(1) - 2.0 * glm::outerProduct(normal, normal * glm::dvec4(1, 1, 1, -1));
    }
    for (int a = 0; a < faceCount; ++a) {
      for (int b = 0; b < faceCount; ++b)
        adjacent[a][b] = std::abs(minkowski(normals[a], normals[b])) < 1e-9;
    }
    for (int a = 0; a < faceCount; ++a) {
      for (int b = a + 1; b < faceCount; ++b) {
        for (int c = b + 1; c < faceCount; ++c) {
          if (adjacent[a][b] && adjacent[b][c] && adjacent[a][c]) vertices.push_back({a, b, c});
        }
      }
    }
  }

  std::array<glm::dvec4, faceCount> normals{};
  std::array<glm::dmat4, faceCount> reflections{};
  std::array<std::array<bool, faceCount>, faceCount> adjacent{};
  std::vector<VertexFaces> vertices;
};

const RootCell& rootCell() {
  static const RootCell cell;
  return cell;
}

// Reflections in adjacent faces commute, so a new letter could go anywhere after this place. If the
// letter before it is the same one, the two cancel.
std::size_t commutingTail(const Word& word, int face) {
  std::size_t start = word.size();
  while (start > 0 && areAdjacent(word[start - 1] - 'a', face)) --start;
  return start;
}

}  // namespace

double hyperbolicDistance(const glm::dvec4& a, const glm::dvec4& b) {
  return std::acosh(std::max(-minkowski(a, b), 1.0));
}

glm::dvec4 minkowskiUnit(const glm::dvec4& vector) {
  return vector / std::sqrt(std::abs(minkowski(vector, vector)));
}

const glm::dvec4& faceNormal(int face) {
  return rootCell().normals[face];
}

const glm::dmat4& faceReflection(int face) {
  return rootCell().reflections[face];
}

bool areAdjacent(int a, int b) {
  return rootCell().adjacent[a][b];
}

std::span<const VertexFaces> cellVertices() {
  return rootCell().vertices;
}

glm::dvec4 centreOf(std::span<const int> faces) {
  glm::dvec4 point = cellCentre;
  for (const int face : faces) point -= faceNormal(face) * minkowski(cellCentre, faceNormal(face));
  return minkowskiUnit(point);
}

bool leadsBack(const Word& word, int face) {
  const std::size_t start = commutingTail(word, face);
  return start > 0 && word[start - 1] - 'a' == face;
}

Word appended(Word word, int face) {
  const auto letter = static_cast<char>('a' + face);
  const auto tail = word.begin() + static_cast<std::ptrdiff_t>(commutingTail(word, face));
  if (tail != word.begin() && tail[-1] == letter) {
    word.erase(tail - 1);
  } else {
    // The tail is not sorted, so this is not the same as sliding the letter back from the end.
    word.insert(std::find_if(tail, word.end(), [&](char other) { return other > letter; }), letter);
  }
  return word;
}

Word parseWord(std::string_view letters) {
  Word word;
  for (const char letter : lowerCase(letters)) {
    if (letter == ' ') continue;
    if (letter < 'a' || letter >= 'a' + faceCount) {
      throw InputError(
          fmt::format("a cell's word has only the letters a to l, unlike {}", inQuotes(letters)));
    }
    word = appended(std::move(word), letter - 'a');
  }
  return word;
}

Word Cube::cornerCell(unsigned corner) const {
  Word word = owner;
  for (int axis = 0; axis < 3; ++axis) {
    if ((corner >> axis & 1) != 0) word = appended(std::move(word), faces[axis]);
  }
  return word;
}

PlacedCube cubeAt(Word cell, const VertexFaces& faces, glm::dmat4 frame) {
  for (const int face : faces) {
    if (!leadsBack(cell, face)) continue;
    cell = appended(std::move(cell), face);
    frame = frame * faceReflection(face);
  }
  return {{std::move(cell), faces}, frame};
}

// An edge of a cell runs from this cube's vertex to the next cube's.
std::vector<PlacedCube> cubesBeside(const PlacedCube& placed) {
  const VertexFaces& own = placed.cube.faces;
  std::vector<PlacedCube> beside;
  for (const VertexFaces& other : cellVertices()) {
    std::vector<int> left;
    std::set_difference(own.begin(), own.end(), other.begin(), other.end(),
                        std::back_inserter(left));
    if (left.size() != 1) continue;
    beside.push_back(cubeAt(placed.cube.owner, other, placed.frame));
    beside.push_back(cubeAt(appended(placed.cube.owner, left[0]), other,
                            placed.frame * faceReflection(left[0])));
  }
  return beside;
}

}  // namespace skerry
