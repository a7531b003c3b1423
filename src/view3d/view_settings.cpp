#include "view3d/view_settings.h"

#include <algorithm>

namespace skerry {

ViewSettings clamped(ViewSettings settings) {
  settings.sunElevationDegrees = std::clamp(settings.sunElevationDegrees, 0.0, 90.0);
  settings.eyeHeightMetres = std::max(settings.eyeHeightMetres, 0.3);
  settings.haze = std::clamp(settings.haze, 0.0, 1.0);
  settings.fieldOfViewDegrees = std::clamp(settings.fieldOfViewDegrees, 10.0, 120.0);
  settings.exaggeration = std::clamp(settings.exaggeration, 0.1, 10.0);
  return settings;
}

}  // namespace skerry
