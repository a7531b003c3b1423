#include "view3d/view_camera.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "engine/core/position.h"

namespace skerry {
namespace {

constexpr double nearestOrbitMetres = 5;
constexpr double farthestMetres = 4e6;
constexpr double fastFactor = 5;
/// The natural logarithm of the zoom for one notch of the wheel.
constexpr double zoomPerNotch = 0.16;
/// For a drag over the height of the picture.
constexpr double orbitDegreesPerPicture = 180;
/// A longer frame is a stall, and moving for all of it would throw the camera away.
constexpr double longestFrameSeconds = 0.5;
constexpr double flightStepSeconds = 1.0 / 480;

Vec2 insideWorld(Vec2 position) {
  return {std::clamp(position.x, -worldLimitMetres, worldLimitMetres),
          std::clamp(position.y, -worldLimitMetres, worldLimitMetres)};
}

}  // namespace

glm::dvec3 heldKeys(const ViewInput& input) {
  const glm::dvec3 keys(input.right, input.forward, input.up);
  return keys * ((input.fast ? fastFactor : 1) / std::max(1.0, glm::length(keys)));
}

FreeFlight freeFlight(const ViewInput& input, int pictureHeight, double fieldOfViewDegrees) {
  constexpr double secondsPerNotch = 0.15;
  return {heldKeys(input) * std::clamp(input.seconds, 0.0, longestFrameSeconds) +
              glm::dvec3(0, input.wheel * secondsPerNotch, 0),
          Vec2{input.dragPixels.x, -input.dragPixels.y} * (2 * fieldOfViewDegrees / pictureHeight)};
}

void ViewCamera::setSettings(const ViewSettings& settings) {
  const CameraMode previous = settings_.mode;
  if (airborne_) flyingEye_.z *= settings.exaggeration / settings_.exaggeration;
  settings_ = settings;
  settings_.mode = previous;
  if (settings.mode == previous) return;

  if (previous == CameraMode::Walk && settings.mode == CameraMode::Fly) {
    takeOff();
  } else {
    const ViewPose from = pose();
    // A flier lands where they are; everyone else goes to what they were looking at.
    const bool lands = airborne_ && settings.mode == CameraMode::Walk;
    focus_ = lands ? Focus{from.position(), focus().distance} : focus();
    airborne_ = false;
    if (settings.mode == CameraMode::Walk) pitch_ = std::clamp(slopeAhead(), -10.0, 35.0);
    if (settings.mode == CameraMode::Orbit) {
      pitch_ = previous == CameraMode::Walk ? -30 : std::min(pitch_, -10.0);
    }
  }
  settings_.mode = settings.mode;
}

void ViewCamera::advance(const ViewInput& input, int pictureHeight) {
  ViewInput frame = input;
  frame.seconds = std::clamp(input.seconds, 0.0, longestFrameSeconds);
  const bool moves = (frame.seconds > 0 && heldKeys(frame) != glm::dvec3(0)) || frame.wheel != 0 ||
                     frame.panPixels != Vec2{};
  const bool turns = frame.dragPixels != Vec2{};
  if (settings_.mode == CameraMode::Fly && (moves || turns)) takeOff();

  const double degrees = settings_.mode == CameraMode::Orbit ? orbitDegreesPerPicture
                                                             : 2 * settings_.fieldOfViewDegrees;
  const Vec2 turn = frame.dragPixels * (degrees / pictureHeight);
  if (turns) turnTo(heading_ + turn.x, pitch_ - turn.y);
  if (!moves) return;

  const Vec2 panFraction = frame.panPixels / pictureHeight;
  switch (settings_.mode) {
    case CameraMode::Orbit:
      return orbit(frame, panFraction);
    case CameraMode::Fly:
      return fly(frame, panFraction);
    case CameraMode::Walk:
      return walk(frame, panFraction);
  }
}

void ViewCamera::lookAt(Vec2 center, double extentMetres) {
  focus_ = {insideWorld(center),
            std::clamp(extentMetres / spread(), nearestOrbitMetres, farthestMetres)};
  if (airborne_) pitch_ = std::min(pitch_, -10.0);
  airborne_ = false;
}

void ViewCamera::turnTo(double headingDegrees, double pitchDegrees) {
  heading_ = headingDegrees - 360 * std::floor(headingDegrees / 360);
  pitch_ = std::clamp(pitchDegrees, -90.0, settings_.mode == CameraMode::Orbit ? -1.0 : 89.0);
}

ViewPose ViewCamera::pose() const {
  ViewPose pose{flyingEye_, heading_, pitch_};
  double clearance = eyeHeightMetres;
  if (settings_.mode == CameraMode::Walk) {
    pose.eye = {focus_.center.x, focus_.center.y, sceneHeight(focus_.center)};
    clearance = settings_.eyeHeightMetres;
    pose.subjectDistance = 2 * std::max(0.0, clearance - eyeHeightMetres);
  } else if (!airborne_) {
    // The centre rides on smoothed ground, or panning would shake the camera.
    const glm::dvec3 center(focus_.center.x, focus_.center.y,
                            sceneHeight(focus_.center, focus_.distance / 16));
    pose.eye = center - pose.forward() * focus_.distance;
    pose.subjectDistance = focus_.distance;
    clearance = std::max(clearance, focus_.distance / 100);
  }
  const double ground = sceneHeight(pose.position());
  pose.eye.z = std::max(pose.eye.z, ground + clearance);
  if (airborne_) pose.subjectDistance = 2 * (pose.eye.z - ground);
  return pose;
}

Viewpoint ViewCamera::viewpoint() const {
  const ViewPose now = pose();
  const Focus seen = focus();
  return {seen.center,
          seen.distance * spread(),
          {now.position(), now.eye.z / settings_.exaggeration},
          heading_,
          pitch_,
          now.eye.z - sceneHeight(now.position())};
}

double ViewCamera::sceneHeight(Vec2 position, double detailMetres) const {
  return surface_(position, detailMetres) * settings_.exaggeration;
}

double ViewCamera::spread() const {
  return 2 * std::tan(glm::radians(settings_.fieldOfViewDegrees) / 2);
}

ViewCamera::Focus ViewCamera::focus() const {
  if (!airborne_) return focus_;
  // March down the line of sight, tilted if need be so that it meets the ground nearby.
  ViewPose sight = pose();
  sight.pitch = std::min(sight.pitch, -10.0);
  double distance = nearestOrbitMetres;
  const glm::dvec3 forward = sight.forward();
  glm::dvec3 point = sight.eye + forward * distance;
  while (distance < farthestMetres && point.z > sceneHeight({point.x, point.y}, distance / 16)) {
    distance *= 1.01;
    point = sight.eye + forward * distance;
  }
  return {insideWorld({point.x, point.y}), distance};
}

Vec2 ViewCamera::levelOffset(Vec2 metres) const {
  const Vec2 ahead{std::sin(glm::radians(heading_)), std::cos(glm::radians(heading_))};
  return Vec2{ahead.y, -ahead.x} * metres.x + ahead * metres.y;
}

double ViewCamera::slopeAhead() const {
  constexpr double metres = 50;
  const double rise =
      sceneHeight(focus_.center + levelOffset({0, metres})) - sceneHeight(focus_.center);
  return glm::degrees(std::atan2(rise, metres));
}

void ViewCamera::orbit(const ViewInput& input, Vec2 panFraction) {
  const glm::dvec3 keys = heldKeys(input) * input.seconds;
  const double before = focus_.distance;
  const double zoom = keys.z - input.wheel * zoomPerNotch;
  focus_.distance = std::clamp(before * std::exp(zoom), nearestOrbitMetres, farthestMetres);
  // The mean distance over the frame, so that zooming while moving is the same at any frame rate.
  const double change = std::log(focus_.distance / before);
  const double meanDistance = change == 0 ? before : before * std::expm1(change) / change;

  const double foreshortening = std::max(0.25, -std::sin(glm::radians(pitch_)));
  const Vec2 pan = Vec2{-panFraction.x, panFraction.y / foreshortening} * spread();
  const Vec2 travel = Vec2{keys.x, keys.y} * 0.5;
  focus_.center = insideWorld(focus_.center + levelOffset((pan + travel) * meanDistance));
}

void ViewCamera::fly(const ViewInput& input, Vec2 panFraction) {
  // Moves are in multiples of the height above the ground, which changes along the way.
  const ViewPose facing{{}, heading_, pitch_};
  const glm::dvec3 keys = heldKeys(input) * input.seconds;
  const Vec2 pan = levelOffset({-panFraction.x, panFraction.y}) * (2 * spread());
  const glm::dvec3 move = facing.right() * keys.x + glm::dvec3(pan.x, pan.y, keys.z) +
                          facing.forward() * (keys.y + 2 * zoomPerNotch * input.wheel);
  const int steps =
      static_cast<int>(std::clamp(std::ceil(glm::length(move) / flightStepSeconds), 1.0, 2000.0));
  for (int step = 0; step < steps; ++step) {
    const double height = flyingEye_.z - sceneHeight({flyingEye_.x, flyingEye_.y});
    flyingEye_ += move * ((height + 20) / steps);
    const Vec2 position = insideWorld({flyingEye_.x, flyingEye_.y});
    const double lowest = sceneHeight(position) + eyeHeightMetres;
    flyingEye_ = {position.x, position.y, std::max(lowest, std::min(flyingEye_.z, farthestMetres))};
  }
}

void ViewCamera::walk(const ViewInput& input, Vec2 panFraction) {
  ViewInput level = input;
  level.up = 0;
  const glm::dvec3 keys = heldKeys(level) * (input.seconds * walkMetresPerSecond);
  const Vec2 pan = Vec2{-panFraction.x, panFraction.y} * 20;
  focus_.center =
      insideWorld(focus_.center + levelOffset(Vec2{keys.x, keys.y + 3 * input.wheel} + pan));
}

void ViewCamera::takeOff() {
  flyingEye_ = pose().eye;
  airborne_ = true;
}

}  // namespace skerry
