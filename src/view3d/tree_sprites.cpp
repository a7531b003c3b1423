#include "view3d/tree_sprites.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "view3d/pattern_canvas.h"

namespace skerry {
namespace {

/// A dab of foliage or wood, in a tree one unit high.
struct Dab {
  glm::vec3 place;
  glm::vec3 normal;
  float radius;
  /// 0 for wood.
  float exposure;
};

glm::vec3 anyDirection(Random& random) {
  const float rise = drawBetween(random, -1, 1);
  const float turn = glm::radians(drawBetween(random, 0, 360));
  const float level = std::sqrt(1 - rise * rise);
  return {level * std::cos(turn), level * std::sin(turn), rise};
}

void addLimb(std::vector<Dab>& dabs, glm::vec3 from, glm::vec3 to, glm::vec2 radii) {
  const int steps = static_cast<int>(glm::distance(from, to) * treeSpriteSide);
  for (int step = 0; step <= steps; ++step) {
    const float along = static_cast<float>(step) / static_cast<float>(steps + 1);
    dabs.push_back({glm::mix(from, to, along), {}, glm::mix(radii.x, radii.y, along), 0});
  }
}

/// Limbs carry boughs, boughs carry sprays, and sprays carry leaves.
std::vector<Dab> growBroadleaf(Random& random) {
  std::vector<Dab> dabs;
  const glm::vec3 fork(drawBetween(random, -0.015, 0.015), 0, drawBetween(random, 0.2, 0.28));
  const glm::vec3 heart(0, 0, 0.57);
  const glm::vec3 crown(0.31, 0.31, 0.36);
  addLimb(dabs, {0, 0, -0.03}, fork, {0.021, 0.016});
  addLimb(dabs, fork, {0, 0, 0.75}, {0.015, 0.004});
  for (int bough = 0; bough < 56; ++bough) {
    glm::vec3 outward = anyDirection(random);
    if (outward.z < -0.8F) outward.z = -outward.z;
    const glm::vec3 end = heart + outward * crown * drawBetween(random, 0.55, 1.05);
    const glm::vec3 start = glm::mix(fork, glm::vec3(0, 0, end.z), drawBetween(random, 0.2, 0.9));
    const glm::vec3 elbow = glm::mix(start, end, 0.5F) + 0.035F * anyDirection(random);
    if (bough % 3 == 0) {
      addLimb(dabs, start, elbow, {0.008, 0.005});
      addLimb(dabs, elbow, end, {0.005, 0.002});
    }
    const float vigour = drawBetween(random, 0.8, 1.1);
    for (int spray = 0; spray < 15; ++spray) {
      const glm::vec3 aside = anyDirection(random);
      const glm::vec3 twig =
          end + aside * glm::vec3(0.085, 0.085, 0.05) * drawBetween(random, 0.4, 1);
      for (int leaf = 0; leaf < 26; ++leaf) {
        const glm::vec3 own = anyDirection(random);
        const glm::vec3 place =
            twig + own * glm::vec3(0.034, 0.034, 0.018) * drawBetween(random, 0.2, 1);
        const float outness = glm::length((place - heart) / crown);
        const float exposure = (0.15F + 0.6F * outness * outness) * (0.85F + 0.3F * aside.z);
        dabs.push_back({place, outward + 0.6F * aside + 0.7F * own,
                        drawBetween(random, 0.003, 0.0055),
                        exposure * vigour * drawBetween(random, 0.75, 1.25)});
      }
    }
  }
  return dabs;
}

/// Whorls of branches that droop and turn up at their tips, hung with needles.
std::vector<Dab> growConifer(Random& random) {
  std::vector<Dab> dabs;
  addLimb(dabs, {0, 0, -0.03}, {0, 0, 0.99}, {0.017, 0.002});
  const float lowest = drawBetween(random, 0.14, 0.24);
  constexpr int whorls = 17;
  for (int whorl = 0; whorl < whorls; ++whorl) {
    const float below = std::pow(1 - static_cast<float>(whorl) / whorls, 1.2F);
    const float tier = 1 - (1 - lowest) * below;
    const float span = (0.012F + 0.23F * std::pow(below, 0.85F)) * drawBetween(random, 0.82, 1.1);
    for (int branch = 0; branch < 8; ++branch) {
      const float turn =
          glm::radians(45 * (static_cast<float>(branch) + drawBetween(random, 0, 1)));
      const glm::vec3 outward(std::cos(turn), std::sin(turn), 0);
      const glm::vec3 aside(-outward.y, outward.x, 0);
      const float reach = span * drawBetween(random, 0.65, 1.15);
      const float droop = drawBetween(random, 0.3, 0.6) + 0.5F * (below - 0.5F);
      for (int needle = 0; needle < static_cast<int>(1500 * reach); ++needle) {
        const float along = std::sqrt(drawBetween(random, 0.02, 1));
        const float across = drawBetween(random, -1, 1) * (1.05F - along) * 0.5F;
        const float hang = std::pow(drawBetween(random, 0, 1), 3.0F) * (1.15F - along);
        const float fall =
            reach * (droop * along * (1.3F - 0.6F * along * along) + 0.3F * std::abs(across));
        const glm::vec3 place = (outward * along + aside * across) * reach +
                                glm::vec3(0, 0, tier - fall - 0.05F * hang);
        const float exposure = (0.25F + 0.8F * along * along) * (1 - 0.7F * hang);
        dabs.push_back({place, outward + glm::vec3(0, 0, 0.5F - hang) + 0.5F * anyDirection(random),
                        drawBetween(random, 0.0025, 0.0045),
                        exposure * drawBetween(random, 0.8, 1.2)});
      }
    }
  }
  return dabs;
}

void paintDabs(const std::vector<Dab>& dabs, float elevation, std::array<std::uint8_t, 4>* sprite) {
  constexpr float texelsPerUnit = treeSpriteSide / 1.1F;
  const glm::vec3 up(0, std::sin(elevation), std::cos(elevation));
  const glm::vec3 towardsEye(0, -up.z, up.y);
  const auto toByte = [](float share) {
    return static_cast<std::uint8_t>(std::clamp(share * 256, 0.0F, 255.0F));
  };
  std::vector<float> nearest(std::size_t{treeSpriteSide} * treeSpriteSide, -9);
  for (const Dab& dab : dabs) {
    const glm::vec3 place = dab.place - glm::vec3(0, 0, 0.5);
    const glm::vec2 middle =
        glm::vec2(place.x, glm::dot(place, up)) * texelsPerUnit + treeSpriteSide / 2.0F;
    const float nearness = glm::dot(place, towardsEye);
    const float radius = dab.radius * texelsPerUnit;
    const glm::ivec2 low = glm::max(glm::ivec2(middle - radius), 1);
    const glm::ivec2 high = glm::min(glm::ivec2(middle + radius) + 1, treeSpriteSide - 2);
    const bool isWood = dab.exposure == 0;
    const glm::vec3 normal = isWood ? towardsEye : glm::normalize(dab.normal);
    const float exposure = isWood ? 0 : std::max(dab.exposure, 0.15F);
    for (int row = low.y; row <= high.y; ++row) {
      for (int column = low.x; column <= high.x; ++column) {
        const glm::vec2 offset = (glm::vec2(column, row) - middle) / radius;
        const float inside = 1 - glm::dot(offset, offset);
        const int index = row * treeSpriteSide + column;
        if (inside < 0 || nearness + dab.radius * inside < nearest[index]) continue;
        nearest[index] = nearness + dab.radius * inside;
        sprite[index] = {toByte(0.5F + 0.5F * (isWood ? offset.x : normal.x)),
                         toByte(0.5F + 0.5F * glm::dot(normal, up)), toByte(exposure), 255};
      }
    }
  }
}

}  // namespace

std::vector<std::array<std::uint8_t, 4>> makeTreeSprites(int shape) {
  constexpr std::size_t texelsEach = std::size_t{treeSpriteSide} * treeSpriteSide;
  Random random(shape + 1);
  const std::vector<Dab> dabs =
      2 * shape < treeShapeCount ? growBroadleaf(random) : growConifer(random);
  std::vector<std::array<std::uint8_t, 4>> texels(texelsEach * treeViewCount);
  for (int view = 0; view < treeViewCount; ++view) {
    paintDabs(dabs, glm::radians(28 * static_cast<float>(view)), &texels[view * texelsEach]);
  }
  return texels;
}

}  // namespace skerry
