#include "lab/sketches/voxel/block_mesh.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

#include "engine/core/hash.h"
#include "engine/core/parameter.h"
#include "view3d/daylight.h"

namespace skerry {
namespace {

// In the order of Material.
constexpr std::array<std::uint32_t, 13> materialColors{
    0,        0x6F9A4A, 0x86694A, 0xDCCEA0, 0x9A948A, 0x83817F, 0xF3F5F8,
    0xC08552, 0xFFE2A0, 0xA19C93, 0x6B4F35, 0x4F8A3C, 0x35633F};
constexpr std::array<std::uint8_t, 4> waterColor{0x2E, 0x86, 0xAC, 175};
constexpr glm::dvec3 lampLight{2.6, 1.55, 0.62};

bool letsLightThrough(const Block& block) {
  return !block.isFull() || block.isFoliage();
}

class BlockMesher {
 public:
  BlockMesher(const Volume<Block>& blocks, const VoxelSite& site, const BlockLight& light,
              const MeshView& view)
      : blocks_(blocks), site_(site), light_(light), view_(view) {}

  void addCell(Cell3 cell, std::array<SolidMesh, 2>& meshes) const {
    const Block& block = blocks_[cell];
    if ((block.isAir() && block.water == 0) || !isKept(cell)) return;
    for (int face = 0; face < 6; ++face) {
      const Block beyond = seen(cell + sixWays[face]);
      const bool isTop = face == 5;
      const bool isHidden = block.isSlab
                                ? !isTop && !beyond.isAir() && (face < 4 || beyond.isFull())
                                : beyond.isFull() || (isTop && beyond.isSlab);
      if (!block.isAir() && !isHidden)
        addFace(meshes[0], cell, face, {0, block.isSlab ? 0.5 : 1}, colorOf(cell, isTop));

      const Range wet{block.isSlab ? 0.5 : 0, block.water / 8.0};
      const bool meetsAir = beyond.water == 0 && (!beyond.isFull() || (isTop && block.water < 8));
      if (wet.high > wet.low && face != 4 && meetsAir)
        addFace(meshes[1], cell, face, wet, waterColor);
    }
  }

 private:
  bool isKept(Cell3 cell) const {
    return glm::all(glm::greaterThanEqual(cell, view_.low)) &&
           glm::all(glm::lessThan(cell, view_.high));
  }
  Block seen(Cell3 cell) const { return isKept(cell) ? blocks_[cell] : Block{}; }

  std::array<std::uint8_t, 4> colorOf(Cell3 cell, bool isTop) const {
    const Material material = blocks_[cell].material;
    Color color = Color::fromPacked(materialColors[static_cast<int>(material)]);
    const int column = cell.y * site_.side + cell.x;
    const Biome biome = site_.biomes[column];
    const bool isGreen =
        (biome >= Biome::Tundra && biome <= Biome::TropicalRainForest) || biome == Biome::Grass;
    if (material == Material::Grass && isGreen) color = site_.colors[column];
    // The recipe's colours are coarsened, so that a mesh file's palette stays small.
    const auto level = [&](int own, int earth) {
      return static_cast<std::uint8_t>(
          (material == Material::Grass && !isTop ? (3 * own + earth) / 4 : own) | 3);
    };
    return {level(color.red, 0x86), level(color.green, 0x69), level(color.blue, 0x4A), 255};
  }

  bool seesSun(glm::dvec3 place) const {
    for (; place.z < view_.high.z; place += sun_.towardsSun * 0.8) {
      const Cell3 cell = glm::floor(place);
      if (cell.x < 0 || cell.y < 0) break;
      if (seen(cell).isFull()) return false;
    }
    return true;
  }

  // The mean over the four cells that meet at a corner, in front of its face.
  glm::dvec3 floodedLight(Cell3 front, Cell3 along, Cell3 across) const {
    const auto brightness = [](float distance) {
      return std::pow(1 - distance / BlockLight::range, 2.5);
    };
    const bool isCornered = seen(front + along).isFull() && seen(front + across).isFull();
    glm::dvec3 sum(0);
    for (const Cell3 cell : {front, front + along, front + across,
                             isCornered ? front + along : front + along + across}) {
      if (!isKept(cell)) {
        sum += sun_.ambient * (0.5 + 1.5 * view_.daylight);
      } else {
        const double share = blocks_[cell].isFull() ? 0.3 : 1;
        sum += share * (sun_.ambient *
                            (0.05 + (0.2 + 1.3 * view_.daylight) * brightness(light_.sky[cell])) +
                        lampLight * brightness(light_.lamps[cell]) *
                            (1 - 0.85 * view_.daylight * brightness(light_.sky[cell])));
      }
    }
    return sum / 4.0;
  }

  void addFace(SolidMesh& mesh, Cell3 cell, int face, Range heights,
               const std::array<std::uint8_t, 4>& color) const {
    const Cell3 way = sixWays[face];
    const int axis = face / 2;
    const auto placeOf = [&](const glm::dvec3& share) {
      return glm::dvec3(cell) +
             glm::dvec3(share.x, share.y, std::lerp(heights.low, heights.high, share.z));
    };
    const double facing = glm::dot(glm::dvec3(way), sun_.towardsSun);
    const bool isSunny =
        facing > 0 && seesSun(placeOf(glm::dvec3(way + 1) / 2.0) + glm::dvec3(way) * 0.05);
    const bool isCut = !isKept(cell + way) && !mesh.isTranslucent;
    const glm::dvec3 direct =
        isSunny ? sun_.sun * (facing * view_.daylight * (isCut ? 0.4 : 0.85)) : glm::dvec3(0);
    const double tint =
        mesh.isTranslucent
            ? 1
            : Random(hashOf(site_.origin.x + cell.x, site_.origin.y + cell.y, cell.z))
                  .uniform(0.9, 1.1);
    const Cell3 front = face == 5 && heights.high < 1 ? cell : cell + way;

    for (int turn = 0; turn < 4; ++turn) {
      const int corner = face % 2 == 1 ? turn : 3 - turn;
      Cell3 along(0);
      Cell3 across(0);
      along[(axis + 1) % 3] = corner == 1 || corner == 2 ? 1 : -1;
      across[(axis + 2) % 3] = corner >= 2 ? 1 : -1;
      const glm::vec3 place = placeOf(glm::dvec3(way + along + across + 1) / 2.0) -
                              glm::dvec3(site_.side, site_.side, 0) / 2.0;
      const glm::vec3 normal(way);
      const glm::dvec3 light = blocks_[cell].material == Material::Lamp
                                   ? glm::dvec3(4)
                                   : (direct + floodedLight(front, along, across)) * tint;
      mesh.corners.push_back({{place.x, place.y, place.z, 1},
                              {normal.x, normal.y, normal.z, 0},
                              color,
                              encodeLight(light)});
    }
  }

  const Volume<Block>& blocks_;
  const VoxelSite& site_;
  const BlockLight& light_;
  MeshView view_;
  Daylight sun_ = daylightAt(245, 48);
};

}  // namespace

BlockLight lightBlocks(const Volume<Block>& blocks, LightMetric metric) {
  Volume<std::uint8_t> isOpen(blocks.side, blocks.layers);
  std::vector<Cell3> lamps;
  for (int index = 0; index < blocks.size(); ++index) {
    isOpen.cells[index] = letsLightThrough(blocks.cells[index]) ? 1 : 0;
    if (blocks.cells[index].material == Material::Lamp) lamps.push_back(blocks.cellAt(index));
  }

  // Daylight floods only what has a roof, from the open cells beside it.
  Volume<std::uint8_t> isRoofed = isOpen;
  for (int column = 0; column < blocks.side * blocks.side; ++column) {
    for (Cell3 cell = blocks.cellAt(column) + Cell3{0, 0, blocks.layers - 1};
         cell.z >= 0 && isOpen[cell] != 0; --cell.z)
      isRoofed[cell] = 0;
  }
  std::vector<Cell3> openings;
  for (int index = 0; index < blocks.size(); ++index) {
    if (isRoofed.cells[index] == 0) continue;
    for (const Cell3 way : sixWays) {
      const Cell3 beside = blocks.cellAt(index) + way;
      if (blocks.holds(beside) && isOpen[beside] > isRoofed[beside]) openings.push_back(beside);
    }
  }
  BlockLight light{floodLight(isRoofed, openings, BlockLight::range, metric),
                   floodLight(isOpen, lamps, BlockLight::range, metric)};
  for (int index = 0; index < blocks.size(); ++index) {
    if (isOpen.cells[index] > isRoofed.cells[index]) light.sky.cells[index] = 0;
  }
  return light;
}

std::array<SolidMesh, 2> meshBlocks(const Volume<Block>& blocks, const VoxelSite& site,
                                    const BlockLight& light, const MeshView& view) {
  std::array<SolidMesh, 2> meshes;
  meshes[1].isTranslucent = true;
  const BlockMesher mesher(blocks, site, light, view);
  for (int index = 0; index < blocks.size(); ++index) mesher.addCell(blocks.cellAt(index), meshes);
  return meshes;
}

}  // namespace skerry
