#pragma once

#include <functional>

#include "view3d/view_frustum.h"
#include "view3d/view_settings.h"

namespace skerry {

/// The height of the ground or water in true metres, with features under `detailMetres` left out.
using SurfaceHeight = std::function<double(Vec2 position, double detailMetres)>;

/// To the right, ahead and up. It is no faster on a diagonal, and several times faster with Shift.
glm::dvec3 heldKeys(const ViewInput& input);

/// What one frame's input asks of a camera that has no ground to keep above.
struct FreeFlight {
  /// Seconds of travel to the right, ahead and up.
  glm::dvec3 travel;
  /// Degrees to add to the heading and to the pitch.
  Vec2 turn;
};
FreeFlight freeFlight(const ViewInput& input, int pictureHeight, double fieldOfViewDegrees);

/// Orbits, flies or walks, and keeps above the surface. The surface is read afresh by every call,
/// so the camera follows terrain that arrives or is edited, and has no motion of its own.
class ViewCamera {
 public:
  static constexpr double eyeHeightMetres = 1.7;
  static constexpr double walkMetresPerSecond = 5;

  explicit ViewCamera(SurfaceHeight surface) : surface_(std::move(surface)) {}

  /// A change of mode keeps the place in view. `settings` are within their ranges.
  void setSettings(const ViewSettings& settings);
  /// `pictureHeight` is in the pixels of `input`.
  void advance(const ViewInput& input, int pictureHeight);
  void lookAt(Vec2 center, double extentMetres);
  void turnTo(double headingDegrees, double pitchDegrees);

  ViewPose pose() const;
  Viewpoint viewpoint() const;

 private:
  /// A point on the surface, and how far the eye is from it.
  struct Focus {
    Vec2 center;
    double distance = 0;
  };

  double sceneHeight(Vec2 position, double detailMetres = 0) const;
  /// Metres across the picture for each metre of distance.
  double spread() const;
  Focus focus() const;
  /// Along the ground: x to the right and y ahead.
  Vec2 levelOffset(Vec2 metres) const;
  /// In degrees. A walker starts out looking along it, instead of into a hillside.
  double slopeAhead() const;
  void orbit(const ViewInput& input, Vec2 panFraction);
  void fly(const ViewInput& input, Vec2 panFraction);
  void walk(const ViewInput& input, Vec2 panFraction);
  void takeOff();

  SurfaceHeight surface_;
  ViewSettings settings_;
  double heading_ = 0;
  double pitch_ = -30;
  /// The centre of the orbit, or the walker's feet.
  Focus focus_{{}, 10000};
  /// Whether the camera is at `flyingEye_`. Until a flight's first move it hangs where the orbit
  /// would put it.
  bool airborne_ = false;
  glm::dvec3 flyingEye_{0};
};

}  // namespace skerry
