#include "view3d/stored_view.h"

#include <cmath>
#include <glm/trigonometric.hpp>

namespace skerry {
namespace {

double extentPerMetreAway(const ViewSettings& settings) {
  return 2 * std::tan(glm::radians(settings.fieldOfViewDegrees) / 2);
}

double toHundredths(double value) {
  return std::round(value * 100) / 100;
}

}  // namespace

StoredView::StoredView(const Recipe& recipe, const ViewSettings& others)
    : settings(others),
      center(recipe.camera.get<Vec2>("center")),
      headingDegrees(recipe.camera.number("heading")),
      pitchDegrees(recipe.camera.number("pitch")) {
  const Settings& camera = recipe.camera;
  const bool stands = camera.number("eye_height") > 0;
  settings.mode = stands ? CameraMode::Walk : CameraMode::Orbit;
  settings.eyeHeightMetres = stands ? camera.number("eye_height") : ViewSettings{}.eyeHeightMetres;
  settings.fieldOfViewDegrees = camera.number("field_of_view");
  settings.sunAzimuthDegrees = camera.number("sun_direction");
  settings.sunElevationDegrees = camera.number("sun_height");
  settings.haze = camera.number("haze");
  settings = clamped(settings);

  extentMetres = camera.number("distance") * extentPerMetreAway(settings);
  if (extentMetres > 0) return;
  // A picture is wider than it is high, and the ground in it is foreshortened.
  extentMetres = 0.7 * recipe.region.number("extent");
  if (!stands && center == Vec2{}) center = recipe.region.get<Vec2>("center");
}

Settings cameraSection(const Viewpoint& viewpoint, const ViewSettings& settings) {
  Settings camera(cameraParameters());
  const auto store = [&](const char* key, double value) {
    camera.setClamped(key, toHundredths(value));
  };
  const bool orbits = settings.mode == CameraMode::Orbit;
  const Vec2 center = orbits ? viewpoint.center : viewpoint.eye.position;
  camera.set("center", Vec2{toHundredths(center.x), toHundredths(center.y)});
  store("distance", orbits ? viewpoint.extentMetres / extentPerMetreAway(settings) : 0);
  store("eye_height", orbits ? 0 : viewpoint.clearanceMetres);
  store("heading", viewpoint.headingDegrees);
  store("pitch", viewpoint.pitchDegrees);
  store("field_of_view", settings.fieldOfViewDegrees);
  store("sun_direction", settings.sunAzimuthDegrees);
  store("sun_height", settings.sunElevationDegrees);
  store("haze", settings.haze);
  return camera;
}

}  // namespace skerry
