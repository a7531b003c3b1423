#include "view3d/daylight.h"

#include <cmath>
#include <glm/common.hpp>
#include <glm/exponential.hpp>

#include "view3d/view_frustum.h"

namespace skerry {

Daylight daylightAt(double sunAzimuthDegrees, double sunElevationDegrees) {
  Daylight light{};
  light.towardsSun = ViewPose{{}, sunAzimuthDegrees, sunElevationDegrees}.forward();
  const double rise = light.towardsSun.z;

  // Blue is scattered out of the beam first, and a low sun shines through more air.
  const double airMass = 1 / (rise + 0.06);
  const glm::dvec3 transmitted = glm::exp(glm::dvec3(-0.01, -0.055, -0.135) * airMass);
  // As a camera would, expose for level ground.
  light.sun = transmitted * (1.45 / (0.42 + 0.75 * rise));

  const double dusk = std::exp(-rise * 7);
  light.ambient = glm::mix(glm::dvec3(0.19, 0.26, 0.38), glm::dvec3(0.17, 0.19, 0.30), dusk);
  light.zenith = glm::mix(glm::dvec3(0.085, 0.23, 0.60), glm::dvec3(0.05, 0.10, 0.27), dusk);
  light.horizon = glm::mix(glm::dvec3(0.52, 0.68, 0.88), glm::dvec3(0.50, 0.40, 0.44), dusk);
  light.glow = transmitted * (0.35 + 1.1 * dusk);
  return light;
}

}  // namespace skerry
