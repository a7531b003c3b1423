#include "lab/sketches/hyperbolic/cube_terrain.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include "engine/core/hash.h"
#include "engine/layers/biome.h"
#include "lab/scene/pixels.h"
#include "lab/sketches/hyperbolic/climate_colors.h"

namespace skerry {
namespace {

std::array<float, 4> narrowed(const glm::dvec4& vector) {
  const glm::vec4 single(vector);
  return {single.x, single.y, single.z, single.w};
}

// Seen from its centre in the Klein model the cube is an ordinary one, and is cut into equal
// blocks.
class CubeBlocks {
 public:
  CubeBlocks(const VertexFaces& faces, const std::array<CellState, 8>& corners,
             const TerrainStyle& style)
      : corners_(corners),
        style_(style),
        side_(style.blocks),
        frame_(faceNormal(faces[0]), faceNormal(faces[1]), faceNormal(faces[2]), centreOf(faces)),
        halfSide_(minkowski(cellCentre, frame_[0]) / minkowski(cellCentre, frame_[3])) {
    // A layer of blocks beyond each side says which of the outermost faces are buried.
    for (int k = -1; k <= side_; ++k) {
      for (int j = -1; j <= side_; ++j) {
        for (int i = -1; i <= side_; ++i) depths_.push_back(depthOf({i, j, k}));
      }
    }
  }

  SolidMesh mesh() const {
    SolidMesh mesh;
    for (int index = 0; index < side_ * side_ * side_; ++index) {
      const glm::ivec3 block{index % side_, index / side_ % side_, index / side_ / side_};
      if (depth(block) < 0) continue;
      for (int face = 0; face < 6; ++face) {
        glm::ivec3 beyond = block;
        beyond[face / 2] += face % 2 * 2 - 1;
        // The next cube's blocks lie askew of these, so near the surface its side is drawn anyway.
        const bool isOutside = beyond[face / 2] < 0 || beyond[face / 2] == side_;
        if (depth(beyond) < (isOutside ? 2.5 / side_ : 0)) addFace(mesh, block, beyond, face / 2);
      }
    }
    return mesh;
  }

 private:
  glm::dvec4 pointAt(const glm::dvec3& inBlocks) const {
    return minkowskiUnit(frame_ * glm::dvec4((inBlocks * (2.0 / side_) - 1.0) * halfSide_, 1));
  }

  Locale localeAt(const glm::ivec3& block) const {
    const glm::dvec3 share = (glm::dvec3(block) + 0.5) / static_cast<double>(side_);
    glm::dvec3 walks(0);
    for (unsigned corner = 0; corner < 8; ++corner) {
      const glm::dvec3 weights =
          glm::mix(1.0 - share, share, glm::dvec3(corner & 1, corner >> 1 & 1, corner >> 2));
      const auto& own = corners_[corner].walks;
      walks += glm::dvec3(own[0], own[1], own[2]) * (weights.x * weights.y * weights.z);
    }
    return localeOf(walks, style_);
  }

  double heightOf(const glm::ivec3& block) const {
    return std::asinh(minkowski(pointAt(glm::dvec3(block) + 0.5), corners_[0].up));
  }

  // Below the ground or the sea.
  float depthOf(const glm::ivec3& block) const {
    return static_cast<float>(std::max(localeAt(block).groundHeight, 0.0) - heightOf(block));
  }
  float depth(const glm::ivec3& block) const {
    return depths_[((block.z + 1) * (side_ + 2) + block.y + 1) * (side_ + 2) + block.x + 1];
  }

  Color colorOf(const glm::ivec3& block, bool isTop) const {
    const Locale locale = localeAt(block);
    const auto own = [](Biome biome) {
      return Color::fromPacked(biomes()[static_cast<unsigned>(biome)].color);
    };
    const double share = locale.groundHeight / std::max(style_.relief, 1e-9);
    if (share < 0) return mixed(own(Biome::Ocean), Color::fromPacked(0x1B4A70), -1.4 * share);
    const Color top = share < 0.1 && locale.celsius > 0
                          ? own(Biome::Beach)
                          : climateColor(locale.celsius, locale.rainfallCentimetres);
    return isTop ? top : mixed(top, Color::fromPacked(0x8A7A62), 0.45);
  }

  void addFace(SolidMesh& mesh, const glm::ivec3& block, const glm::ivec3& beyond, int axis) const {
    const int sign = beyond[axis] - block[axis];
    const double plane = block[axis] + (sign + 1) / 2.0;
    const glm::dvec4 normal =
        minkowskiUnit(frame_[axis] + frame_[3] * ((plane * 2 / side_ - 1) * halfSide_)) *
        static_cast<double>(sign);
    const Color color = colorOf(block, minkowski(normal, corners_[0].up) > 0.6);
    const int first = (axis + 1) % 3;
    const int second = (axis + 2) % 3;
    // The cells' walls run through the middle of the cube.
    const bool isOnWall = style_.showsCells && minkowski(normal, corners_[0].up) > 0.6 &&
                          (block[first] == side_ / 2 || block[second] == side_ / 2);
    const double tint =
        (isOnWall ? 0.62 : 1) *
        (0.94 + 0.12 * Random(hashOf(block.x, block.y, block.z, corners_[0].walks[0])).uniform());

    const bool isAnticlockwise = (glm::determinant(frame_) > 0) == (sign > 0);
    for (int turn = 0; turn < 4; ++turn) {
      const int corner = isAnticlockwise ? turn : 3 - turn;
      glm::ivec3 along(0);
      glm::ivec3 across(0);
      along[first] = corner == 1 || corner == 2 ? 1 : -1;
      across[second] = corner >= 2 ? 1 : -1;
      int crowding = 0;
      for (const glm::ivec3& step : {along, across, along + across})
        crowding += depth(beyond + step) >= 0 ? 1 : 0;
      const glm::dvec3 place = glm::dvec3(block + beyond + along + across + 1) / 2.0;
      mesh.corners.push_back({narrowed(pointAt(place)),
                              narrowed(normal),
                              {color.red, color.green, color.blue, 255},
                              encodeLight(glm::dvec3(tint * (1 - 0.17 * crowding)))});
    }
  }

  const std::array<CellState, 8>& corners_;
  TerrainStyle style_;
  int side_;
  glm::dmat4 frame_;
  double halfSide_;
  std::vector<float> depths_;
};

}  // namespace

Locale localeOf(const glm::dvec3& walks, const TerrainStyle& style) {
  const double swing = std::sin(0.35 + walks.x * style.ruggedness / 1000);
  return {style.relief * swing,
          17 + 13 * std::sin(walks.y / 1100) - 17 * std::max(swing, 0.0) * std::max(swing, 0.0),
          140 + 125 * std::sin(walks.z / 900)};
}

SolidMesh meshCube(const VertexFaces& faces, const std::array<CellState, 8>& corners,
                   const TerrainStyle& style) {
  return CubeBlocks(faces, corners, style).mesh();
}

}  // namespace skerry
