#include "view3d/ground_patterns.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <numbers>

namespace skerry {
namespace {

constexpr float fullTurnRadians = 2 * std::numbers::pi_v<float>;

glm::vec2 unitAt(float radians) {
  return {std::cos(radians), std::sin(radians)};
}

glm::vec2 placeOnCanvas(Random& random) {
  return {drawBetween(random, 0, patternSide), drawBetween(random, 0, patternSide)};
}

void addRoughness(PatternCanvas& canvas, const PatternPlane& noise, float texels, float tint) {
  for (std::size_t index = 0; index < noise.size(); ++index) {
    canvas.height[index] += texels * noise[index];
    canvas.tint[index] *= 1 + tint * noise[index];
  }
}

/// Breaks the surface into Voronoi cells, each a plane with its own tilt and level. Some of their
/// borders open into cracks.
void fracture(PatternCanvas& canvas, Random& random, glm::ivec2 cells, float crackDarkness) {
  struct Facet {
    glm::vec2 site;
    glm::vec2 tilt;
    float level;
    float tint;
  };
  const glm::vec2 size = glm::vec2(patternSide) / glm::vec2(cells);
  std::vector<Facet> facets(static_cast<std::size_t>(cells.x) * cells.y);
  for (Facet& facet : facets) {
    facet = {placeOnCanvas(random) / float{patternSide},
             {drawBetween(random, -0.4, 0.4), drawBetween(random, -0.4, 0.4)},
             size.y * drawBetween(random, -0.12, 0.12),
             drawBetween(random, 0.9, 1.1)};
  }
  const PatternPlane bendEast = patternNoise(random, {cells.x, cells.y}, 4, 0.6F);
  const PatternPlane bendNorth = patternNoise(random, {cells.x, cells.y}, 4, 0.6F);
  const PatternPlane opening = patternNoise(random, {cells.x, cells.y}, 2, 0.5F);
  for (int index = 0; index < patternSide * patternSide; ++index) {
    const glm::ivec2 texel(index % patternSide, index / patternSide);
    const glm::vec2 place = glm::vec2(texel) / size + glm::vec2(cells) +
                            0.17F * glm::vec2(bendEast[index], bendNorth[index]);
    float nearest = 9;
    float second = 9;
    std::pair own(facets.data(), glm::vec2(0));
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
      const glm::ivec2 cell = glm::ivec2(place) + glm::ivec2(neighbour % 3 - 1, neighbour / 3 - 1);
      Facet& facet = facets[cell.y % cells.y * cells.x + cell.x % cells.x];
      const glm::vec2 offset = place - glm::vec2(cell) - facet.site;
      // This measure of distance gives borders in two families, as joints have.
      const float apart = std::max(std::abs(offset.x + 0.3F * offset.y), std::abs(offset.y)) +
                          0.4F * glm::dot(offset, offset);
      second = std::min(second, std::max(nearest, apart));
      if (apart >= nearest) continue;
      nearest = apart;
      own = {&facet, offset};
    }
    const float crack =
        std::clamp(3 * opening[index] - 0.6F * (second - nearest) * size.y, 0.0F, 1.0F);
    canvas.height[index] +=
        own.first->level + glm::dot(own.first->tilt, own.second * size) - 3 * crack;
    canvas.tint[index] *= own.first->tint * (1 - crackDarkness * crack);
  }
}

/// Beds of uneven thickness, each standing out or worn back.
void addBeds(PatternCanvas& canvas, Random& random) {
  std::array<glm::vec2, patternSide> levelAndTint{};
  glm::vec2 bed(0, 1);
  for (glm::vec2& row : levelAndTint) {
    if (random.below(14) == 0) bed = {drawBetween(random, -1, 1), drawBetween(random, 0.86, 1.14)};
    row = bed;
  }
  const PatternPlane fold = patternNoise(random, {3, 3}, 5, 0.45F);
  const PatternPlane exposure = patternNoise(random, {4, 8}, 2, 0.5F);
  for (int index = 0; index < patternSide * patternSide; ++index) {
    const int row = index / patternSide + static_cast<int>(patternSide + 22 * fold[index]);
    const glm::vec2 here = levelAndTint[row % patternSide];
    canvas.height[index] += here.x * std::max(0.0F, 2.5F + 8 * exposure[index]);
    canvas.tint[index] *= here.y;
  }
}

void drawRock(PatternCanvas& canvas, Random& random) {
  fracture(canvas, random, {4, 5}, 0.5F);
  fracture(canvas, random, {9, 14}, 0.25F);
  fracture(canvas, random, {26, 32}, 0.08F);
  addBeds(canvas, random);
  addRoughness(canvas, patternNoise(random, {16, 24}, 5, 0.65F), 3.5F, 0.12F);
  // Crystals and lichen.
  addRoughness(canvas, patternNoise(random, {64, 64}, 4, 1), 0, 0.13F);
  // Water stains run down the face.
  addRoughness(canvas, patternNoise(random, {20, 3}, 3, 0.6F), 0, 0.2F);
  canvas.shadeHollows(6, 9);
}

struct StoneHeap {
  int count;
  float leastRadius;
  float mostRadius;
  /// From 0 for freshly broken stone to 1 for a pebble.
  float wear;
};

void strewStones(PatternCanvas& canvas, Random& random, const StoneHeap& heap) {
  for (int stone = 0; stone < heap.count; ++stone) {
    // Small stones far outnumber large ones.
    const float radius =
        heap.leastRadius /
        std::sqrt(drawBetween(random, std::pow(heap.leastRadius / heap.mostRadius, 2), 1));
    const glm::ivec2 middle = placeOnCanvas(random);
    const glm::vec2 along = unitAt(drawBetween(random, 0, fullTurnRadians));
    const glm::vec2 tilt = unitAt(drawBetween(random, 0, fullTurnRadians)) * 0.3F;
    const float slimness = drawBetween(random, 1, 1.7);
    const float bed = drawBetween(random, 0, heap.leastRadius);
    const float tint = drawBetween(random, 0.72, 1.35);
    std::array<glm::vec2, 5> sides{};
    for (int side = 0; side < 5; ++side) {
      const float turn = (static_cast<float>(side) + drawBetween(random, -0.3, 0.3)) / 5;
      sides[side] = unitAt(fullTurnRadians * turn) * drawBetween(random, 1, 1.5);
    }
    const int reach = static_cast<int>(1.5F * radius) + 1;
    for (int north = -reach; north <= reach; ++north) {
      for (int east = -reach; east <= reach; ++east) {
        const glm::vec2 offset = glm::vec2(east, north) / radius;
        const glm::vec2 own(glm::dot(offset, along),
                            slimness * (offset.y * along.x - offset.x * along.y));
        float outward = 0;
        for (const glm::vec2 side : sides) outward = std::max(outward, glm::dot(side, own));
        outward += heap.wear * (glm::dot(own, own) - outward);
        if (outward >= 1) continue;
        const float broken = std::min(0.55F + glm::dot(tilt, own), 1.3F - 1.1F * outward);
        const float worn = 0.6F * std::sqrt(1 - outward);
        canvas.raise(middle.x + east, middle.y + north,
                     bed + radius * (broken + heap.wear * (worn - broken)), tint);
      }
    }
  }
}

void drawRipples(PatternCanvas& canvas, Random& random) {
  const PatternPlane wander = patternNoise(random, {9, 5}, 3, 0.4F);
  const PatternPlane strength = patternNoise(random, {5, 5}, 2, 0.5F);
  for (int index = 0; index < patternSide * patternSide; ++index) {
    const int crests = 22 * (index % patternSide) + 6 * (index / patternSide);
    const float phase =
        fullTurnRadians * (static_cast<float>(crests) / patternSide + 1.6F * wander[index]);
    // The lee side is the steeper.
    const float wave =
        std::sin(phase + 0.5F * std::sin(phase)) * std::max(0.1F, 0.8F + strength[index]);
    canvas.height[index] = 1.3F * wave;
    canvas.tint[index] = 1 + 0.05F * wave;
  }
  addRoughness(canvas, patternNoise(random, {128, 128}, 3, 1), 0.3F, 0.1F);
}

void drawBlades(PatternCanvas& canvas, Random& random) {
  std::ranges::fill(canvas.tint, 0.45F);
  for (int tuft = 0; tuft < 1500; ++tuft) {
    const glm::vec2 root = placeOnCanvas(random) + float{patternSide};
    const float vigour = 0.4F + 0.6F * std::pow(drawBetween(random, 0, 1), 3.0F);
    const float tuftTint = drawBetween(random, 0.8, 1.2);
    for (int blade = 0; blade < static_cast<int>(26 * vigour); ++blade) {
      const glm::vec2 lean =
          unitAt(drawBetween(random, 0, fullTurnRadians)) * drawBetween(random, 6, 26);
      const float tall = vigour * drawBetween(random, 20, 40);
      const float tint = tuftTint * drawBetween(random, 0.75, 1.3);
      for (int step = 3; step <= 30; ++step) {
        const float grown = static_cast<float>(step) / 30;
        const glm::ivec2 texel = root + lean * grown;
        const float rise = tall * grown * (2 - grown);
        canvas.raise(texel.x, texel.y, rise, tint * (0.55F + rise / 36));
        if (step < 22) canvas.raise(texel.x + 1, texel.y, rise, tint * (0.5F + rise / 36));
      }
    }
  }
}

void drawTussocks(PatternCanvas& canvas, Random& random) {
  strewStones(canvas, random, {4500, 2.5F, 6, 1});
  for (float& tint : canvas.tint) tint = 1 + 0.35F * (tint - 1);
  addRoughness(canvas, patternNoise(random, {16, 16}, 5, 0.8F), 4, 0.22F);
  canvas.shadeHollows(3, 5);
}

}  // namespace

PatternTexels makeGroundPattern(GroundPattern pattern) {
  PatternCanvas canvas;
  Random random(static_cast<std::uint64_t>(pattern) + 1);
  switch (pattern) {
    case GroundPattern::Lumps:
      addRoughness(canvas, patternNoise(random, {8, 8}, 6, 0.5F), 24, 0);
      addRoughness(canvas, patternNoise(random, {8, 8}, 6, 0.8F), 0, 0.5F);
      break;
    case GroundPattern::Rock:
      drawRock(canvas, random);
      break;
    case GroundPattern::Scree:
      strewStones(canvas, random, {7000, 4, 34, 0});
      addRoughness(canvas, patternNoise(random, {64, 64}, 3, 0.7F), 0.6F, 0.12F);
      canvas.shadeHollows(6, 2.5F);
      break;
    case GroundPattern::Pebbles:
      strewStones(canvas, random, {7000, 3.5F, 22, 0.8F});
      canvas.shadeHollows(5, 2.5F);
      break;
    case GroundPattern::Ripples:
      drawRipples(canvas, random);
      break;
    case GroundPattern::Blades:
      drawBlades(canvas, random);
      break;
    case GroundPattern::Soil:
      addRoughness(canvas, patternNoise(random, {16, 16}, 5, 0.7F), 3, 0.2F);
      strewStones(canvas, random, {1100, 1.6F, 12, 0.3F});
      canvas.shadeHollows(3, 2);
      break;
    case GroundPattern::Tussocks:
      drawTussocks(canvas, random);
      break;
  }
  return canvas.texels();
}

}  // namespace skerry
