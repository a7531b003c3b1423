#pragma once

#include <glm/vec3.hpp>
#include <optional>

#include "engine/core/vec2.h"

namespace skerry {

// The scene is the world with its heights exaggerated: x east, y north and z up, in metres.

/// Where a camera stands in the scene and which way it faces. Angles are in degrees.
struct ViewPose {
  glm::dvec3 eye{0};
  double heading = 0;
  double pitch = 0;
  /// About how far off the ground that it looks at is.
  double subjectDistance = 0;

  bool operator==(const ViewPose&) const = default;

  Vec2 position() const { return {eye.x, eye.y}; }
  glm::dvec3 forward() const;
  glm::dvec3 right() const;
  glm::dvec3 up() const;
};

/// The part of the scene that one picture shows.
struct ViewFrustum {
  /// `seaLevel` is in true metres.
  ViewFrustum(const ViewPose& pose, double fieldOfViewDegrees, int widthPixels, int heightPixels,
              double heightScale, double seaLevel);

  bool operator==(const ViewFrustum&) const = default;

  /// Through a pixel counted from the top left, and one metre long in the forward direction.
  glm::dvec3 ray(Vec2 pixel) const;
  /// Where a point of the scene shows. Empty unless it is ahead of the eye.
  std::optional<Vec2> pixelOf(const glm::dvec3& point) const;
  /// Whether a box, given relative to the eye, may be in view.
  bool mayShow(const glm::dvec3& low, const glm::dvec3& high) const;

  glm::dvec3 eye;
  glm::dvec3 forward;
  glm::dvec3 right;
  glm::dvec3 up;
  int width;
  int height;
  /// The distance at which a metre covers one pixel.
  double focalPixels;
  double exaggeration;
  /// The eye's height in the scene above sea level.
  double altitude;
  double subjectDistance;
  /// How far terrain is drawn, measured level. It has faded into the sky by then.
  double reachMetres;
};

}  // namespace skerry
