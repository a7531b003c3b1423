#pragma once

#include <optional>

#include "engine/core/color.h"
#include "engine/core/vec2.h"

namespace skerry {

enum class CameraMode {
  Orbit,  ///< turns about a point on the ground
  Fly,    ///< moves along the line of sight, faster when higher
  Walk,   ///< stays at eye height above the ground or the water
};

/// How the 3D view looks. Values outside the stated ranges are clamped.
struct ViewSettings {
  CameraMode mode = CameraMode::Orbit;
  /// A walker's, above the ground or the water. At least 0.3.
  double eyeHeightMetres = 1.7;
  /// Where the sun stands, clockwise from north.
  double sunAzimuthDegrees = 255;
  /// 0 to 90.
  double sunElevationDegrees = 24;
  bool shadows = true;
  /// 0 (clear air) to 1 (mist).
  double haze = 0.3;
  bool wireframe = false;
  /// Leaves out all that no export holds: fine relief, canopy, guessed rock, ripples and cloud.
  bool plain = false;
  /// Vertical, 10 to 120.
  double fieldOfViewDegrees = 45;
  /// Multiplies heights, 0.1 to 10.
  double exaggeration = 1;
  /// Whether frames that are slow to draw may be drawn smaller while the picture is changing.
  bool adaptiveResolution = true;
  /// A flat colour to draw in place of the sky.
  std::optional<Color> backdrop;

  bool operator==(const ViewSettings&) const = default;
};

/// `settings` with every value brought into its range.
ViewSettings clamped(ViewSettings settings);

/// What the user did during one frame. Pixels are those of the rendered picture, with y down.
struct ViewInput {
  double seconds = 0;
  /// Held keys, each from -1 to 1: W and S, D and A, E and Q.
  double forward = 0;
  double right = 0;
  double up = 0;
  /// Shift: move several times faster.
  bool fast = false;
  /// Turns about the orbit's centre, or looks around.
  Vec2 dragPixels;
  /// Slides the ground with the pointer.
  Vec2 panPixels;
  /// Notches, positive towards the scene.
  double wheel = 0;
};

/// A place in the world. The height is in true metres, whatever the exaggeration.
struct WorldPoint {
  Vec2 position;
  double height = 0;
};

/// Where the camera is, in terms that a map shares.
struct Viewpoint {
  /// The orbit's centre, the ground ahead of a flier, or a walker's feet.
  Vec2 center;
  /// About how many metres the picture spans, from top to bottom, at `center`.
  double extentMetres = 0;
  WorldPoint eye;
  /// Clockwise from north.
  double headingDegrees = 0;
  /// Negative when looking down.
  double pitchDegrees = 0;
  /// How far the eye is above the ground or the water.
  double clearanceMetres = 0;
};

}  // namespace skerry
