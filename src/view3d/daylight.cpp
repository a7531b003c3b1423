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
  const glm::dvec3 transmitted = glm::exp(glm::dvec3(-0.01, -0.075, -0.18) * airMass);
  // As a camera would, expose for level ground.
  light.sun = transmitted * (1.4 / (0.42 + 0.85 * rise));

  const double dusk = 1 - glm::smoothstep(-0.1, 0.35, rise);
  light.ambient = glm::mix(glm::dvec3(0.19, 0.26, 0.38), glm::dvec3(0.22, 0.25, 0.38), dusk);
  light.zenith = glm::mix(glm::dvec3(0.06, 0.19, 0.50), glm::dvec3(0.03, 0.11, 0.28), dusk);
  light.horizon = glm::mix(glm::dvec3(0.40, 0.56, 0.76), glm::dvec3(0.50, 0.37, 0.33), dusk);
  light.glow = glm::pow(transmitted, glm::dvec3(1 + dusk)) * (0.4 + 1.3 * dusk);
  return light;
}

}  // namespace skerry
