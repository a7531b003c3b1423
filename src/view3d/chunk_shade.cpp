#include "view3d/chunk_shade.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace skerry {
namespace {

/// A body round an upright axis, whose radius changes evenly from its base to its top, where it
/// ends in half balls. In multiples of the item's size.
struct ShadowBody {
  float base;
  float top;
  float baseRadius;
  float topRadius;
};

/// For each ItemForm.
constexpr std::array<ShadowBody, 3> crownBodies = {
    {{0, 0.05F, 0.42F, 0.38F}, {0.55F, 0.68F, 0.34F, 0.3F}, {0.3F, 0.98F, 0.2F, 0.01F}}};
constexpr ShadowBody trunkBody{0, 0.4F, 0.022F, 0.018F};

class ShadePainter {
 public:
  ShadePainter(const ChunkRelief& relief, double spacingMetres, const ShadeLight& light)
      : relief_(relief),
        spacing_(static_cast<float>(spacingMetres)),
        exaggeration_(static_cast<float>(light.exaggeration)),
        sunward_(glm::normalize(glm::dvec2(light.towardsSun) + glm::dvec2(1e-9, 0))),
        sine_(static_cast<float>(light.towardsSun.z)),
        cosine_(std::sqrt(std::max(1 - sine_ * sine_, 1e-6F))) {}

  void paint(const ShadowCaster& caster) {
    const ShadowBody& crown = crownBodies[static_cast<int>(caster.form)];
    const glm::vec2 foot(caster.place.x, caster.place.y);
    const float radius = crown.baseRadius * caster.size;
    // The ground may fall away, which makes a shadow longer than it is on the level.
    const float longest = caster.size * std::min(float{longestShadowSizes} - 1,
                                                 0.5F + 2.5F * cosine_ / (sine_ + 1e-3F));
    visitStrip(foot, longest, radius + spacing_, [&](int column, int row, glm::vec2 offset) {
      const float rise = (*relief_.at(column, row) - caster.footHeight) * exaggeration_;
      const float ahead = glm::dot(offset, sunward_);
      const glm::vec2 fromSun(offset.x * sunward_.y - offset.y * sunward_.x,
                              rise * cosine_ - ahead * sine_);
      float hidden = coverage(crown, caster.size, fromSun);
      if (caster.form != ItemForm::Rock)
        hidden = std::max(hidden, coverage(trunkBody, caster.size, fromSun));
      const float fade = std::clamp((longest + ahead) / (0.2F * longest), 0.0F, 1.0F);
      sun[row * chunkSide + column] *= 1 - hidden * fade;
    });
    const float reach = 1.6F * radius;
    visitStrip(foot, 0, reach, [&](int column, int row, glm::vec2 offset) {
      const float under = std::max(0.0F, 1 - glm::dot(offset, offset) / (reach * reach));
      sky[row * chunkSide + column] *= 1 - 0.5F * under;
    });
  }

  /// The shares that reach the ground.
  std::vector<float> sun = std::vector<float>(std::size_t{chunkSide} * chunkSide, 1);
  std::vector<float> sky = sun;

 private:
  /// `fromSun` is a place as the sun sees it: to the side of the foot, and above it.
  float coverage(const ShadowBody& body, float size, glm::vec2 fromSun) const {
    const float base = body.base * size * cosine_;
    const float span = (body.top - body.base) * size * cosine_;
    const float along = std::clamp((fromSun.y - base) / span, 0.0F, 1.0F);
    const float radius = size * (body.baseRadius + along * (body.topRadius - body.baseRadius));
    const float apart = glm::length(glm::vec2(fromSun.x, fromSun.y - base - along * span));
    const float blur = std::max(spacing_, 0.5F * radius);
    return std::clamp(0.5F + (radius - apart) / blur, 0.0F, std::min(1.0F, 2 * radius / spacing_));
  }

  /// The texels within `radius` of a line that runs this far from `foot`, away from the sun.
  template <typename Visit>
  void visitStrip(glm::vec2 foot, float length, float radius, Visit visit) const {
    const glm::vec2 end = foot - sunward_ * length;
    const glm::ivec2 low = glm::max(glm::ceil((glm::min(foot, end) - radius) / spacing_), 0.0F);
    const glm::ivec2 high =
        glm::min(glm::floor((glm::max(foot, end) + radius) / spacing_), float{chunkCells});
    for (int row = low.y; row <= high.y; ++row) {
      for (int column = low.x; column <= high.x; ++column) {
        const glm::vec2 offset = glm::vec2(column, row) * spacing_ - foot;
        if (std::abs(offset.x * sunward_.y - offset.y * sunward_.x) < radius)
          visit(column, row, offset);
      }
    }
  }

  const ChunkRelief& relief_;
  float spacing_;
  float exaggeration_;
  glm::vec2 sunward_;
  /// Of the sun's elevation.
  float sine_;
  float cosine_;
};

}  // namespace

std::vector<std::array<std::uint8_t, 4>> shadeChunk(const ChunkWoods& woods,
                                                    const ChunkRelief& relief, double spacingMetres,
                                                    const ShadeLight& light) {
  ShadePainter painter(relief, spacingMetres, light);
  for (const ShadowCaster& caster : woods.casters) painter.paint(caster);
  std::vector<std::array<std::uint8_t, 4>> texels(woods.canopy.size());
  for (std::size_t index = 0; index < texels.size(); ++index) {
    texels[index] = {static_cast<std::uint8_t>(255 * (1 - painter.sun[index])),
                     static_cast<std::uint8_t>(255 * (1 - painter.sky[index])),
                     woods.canopy[index][0], woods.canopy[index][1]};
  }
  return texels;
}

}  // namespace skerry
