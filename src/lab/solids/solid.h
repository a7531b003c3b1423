#pragma once

// The 3D models of sketches, in flat or hyperbolic space.

#include <array>
#include <glm/mat4x4.hpp>
#include <memory>
#include <vector>

#include "engine/core/color.h"
#include "engine/graph/bake_cache.h"

namespace skerry {

struct SolidVertex {
  /// Homogeneous: w is 1 in flat space, and a hyperbolic point lies on w² − x² − y² − z² = 1.
  std::array<float, 4> position;
  std::array<float, 4> normal;
  /// sRGB, and opacity.
  std::array<std::uint8_t, 4> color;
  /// See encodeLight(). In hyperbolic space it only shades the light that the renderer works out.
  std::array<std::uint8_t, 4> light;
};

/// Linear light, up to 4.
std::array<std::uint8_t, 4> encodeLight(const glm::dvec3& light);

struct SolidMesh final : Bake {
  /// Four for each face, anticlockwise from outside.
  std::vector<SolidVertex> corners;
  bool isTranslucent = false;

  std::size_t bytes() const override { return sizeof *this + corners.size() * sizeof(SolidVertex); }
};

struct SolidPart {
  std::shared_ptr<const SolidMesh> mesh;
  /// To the eye's frame: x right, y up and z ahead.
  glm::dmat4 toEye{1};
};

enum class SolidSpace {
  Flat,
  Hyperbolic,
  /// All of hyperbolic space as a ball with the eye's place in its middle, seen from above and
  /// behind.
  PoincareBall,
};

/// What lights hyperbolic space. Light thins as the area of its wavefront grows.
enum class HyperbolicSun {
  /// A sky of lamps that shine straight down on the ground plane.
  Canopy,
  /// One lamp, infinitely far off.
  IdealPoint,
  /// One lamp at the eye.
  Lantern,
};

struct Solid {
  static constexpr double fieldOfViewDegrees = 60;

  SolidSpace space = SolidSpace::Flat;
  /// Translucent ones last.
  std::vector<SolidPart> parts;
  /// The normal of the ground plane, in the eye's frame. In flat space w is 0.
  glm::dvec4 up{0, 1, 0, 0};
  /// How bright the sky is, from 0 to 1.
  double daylight = 1;
  /// Nothing nearer is drawn.
  double nearest = 0.2;
  /// How many metres a unit is, for a mesh file.
  double unitMetres = 1;

  HyperbolicSun sun = HyperbolicSun::Canopy;
  /// The lantern's place or the ideal point, in the eye's frame.
  glm::dvec4 sunPlace{0, 0, 0, 1};
  /// Hyperbolic ground fades into the sky by this distance.
  double reach = 3;
};

}  // namespace skerry
