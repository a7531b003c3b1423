#pragma once

#include "engine/core/settings.h"
#include "lab/sketches/hyperbolic/honeycomb.h"

namespace skerry {

/// A camera in the honeycomb. Its place is always within its own cell's frame, so it is as precise
/// after any journey as at the start.
struct Traveller {
  /// The most that it may be above or below the ground plane.
  static constexpr double ceiling = 4;

  /// The keys of its place and angles.
  static ParameterTable parameters();
  /// Throws InputError if they put it beyond the ceiling.
  explicit Traveller(const Settings& settings);
  void store(Settings& settings) const;

  /// Above the ground plane.
  double height() const;
  /// From the eye's frame (x right, y up, z ahead) to the cell's. It is never mirrored as seen from
  /// the root.
  glm::dmat4 eyeFrame() const;
  /// Moves right and ahead at a constant height, and then up. A straight line would climb.
  void travel(const glm::dvec3& distances);

  Word cell;
  glm::dvec4 place;
  double headingDegrees;
  double pitchDegrees;

 private:
  /// The same as eyeFrame() for a heading and pitch of 0.
  glm::dmat4 levelFrame() const;
  /// Moves to the cell that holds its place, and takes a direction there with it.
  void rebase(glm::dvec4& direction);
};

/// The inverse of a transform that keeps distances.
glm::dmat4 inverseIsometry(const glm::dmat4& transform);

}  // namespace skerry
