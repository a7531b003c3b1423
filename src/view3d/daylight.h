#pragma once

#include <glm/vec3.hpp>

namespace skerry {

/// The light of a clear day, in linear sRGB, exposed for the screen. Each colour is what a white
/// matte surface that faced it would show.
struct Daylight {
  /// A unit vector: east, north and up.
  glm::dvec3 towardsSun;
  glm::dvec3 sun;
  /// From the whole sky.
  glm::dvec3 ambient;
  glm::dvec3 zenith;
  glm::dvec3 horizon;
  /// Added to the sky around the sun.
  glm::dvec3 glow;
};

Daylight daylightAt(double sunAzimuthDegrees, double sunElevationDegrees);

}  // namespace skerry
