#include "view3d/view_frustum.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace skerry {

glm::dvec3 ViewPose::forward() const {
  const double level = std::cos(glm::radians(pitch));
  return {std::sin(glm::radians(heading)) * level, std::cos(glm::radians(heading)) * level,
          std::sin(glm::radians(pitch))};
}

glm::dvec3 ViewPose::right() const {
  return {std::cos(glm::radians(heading)), -std::sin(glm::radians(heading)), 0};
}

glm::dvec3 ViewPose::up() const {
  return glm::cross(right(), forward());
}

ViewFrustum::ViewFrustum(const ViewPose& pose, double fieldOfViewDegrees, int widthPixels,
                         int heightPixels, double heightScale, double seaLevel)
    : eye(pose.eye),
      forward(pose.forward()),
      right(pose.right()),
      up(pose.up()),
      width(widthPixels),
      height(heightPixels),
      focalPixels(heightPixels / (2 * std::tan(glm::radians(fieldOfViewDegrees) / 2))),
      exaggeration(heightScale),
      altitude(pose.eye.z - seaLevel * heightScale),
      subjectDistance(pose.subjectDistance),
      reachMetres(40000 + std::max(12 * std::abs(altitude), 3 * pose.subjectDistance)) {}

glm::dvec3 ViewFrustum::ray(Vec2 pixel) const {
  return forward + (right * (pixel.x - width / 2.0) + up * (height / 2.0 - pixel.y)) / focalPixels;
}

std::optional<Vec2> ViewFrustum::pixelOf(const glm::dvec3& point) const {
  const glm::dvec3 offset = point - eye;
  const double depth = glm::dot(offset, forward);
  if (depth < 0.1) return std::nullopt;
  return Vec2{width / 2.0, height / 2.0} +
         Vec2{glm::dot(offset, right), -glm::dot(offset, up)} * (focalPixels / depth);
}

bool ViewFrustum::mayShow(const glm::dvec3& low, const glm::dvec3& high) const {
  const glm::dvec3 middle = (low + high) / 2.0;
  const glm::dvec3 half = (high - low) / 2.0;
  const auto reachesInside = [&](const glm::dvec3& inward) {
    return glm::dot(middle, inward) + glm::dot(half, glm::abs(inward)) >= 0;
  };
  // One pixel of margin allows for the jitter of anti-aliasing.
  const glm::dvec3 sideways = forward * ((width / 2.0 + 1) / focalPixels);
  const glm::dvec3 upright = forward * ((height / 2.0 + 1) / focalPixels);
  return reachesInside(forward) && reachesInside(sideways + right) &&
         reachesInside(sideways - right) && reachesInside(upright + up) &&
         reachesInside(upright - up);
}

}  // namespace skerry
