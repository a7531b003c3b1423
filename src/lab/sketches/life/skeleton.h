#pragma once

#include "engine/core/settings.h"
#include "lab/sketches/life/body_shapes.h"

namespace skerry {

/// The `creature` sketch's measurements, in centimetres and degrees.
ParameterTable creatureParameters();

/// The same settings with each measurement moved by chance, as far as `variety` says.
Settings variedCreature(Settings settings, std::uint32_t seed);

/// Chains of joints, seen from the front, with y up and the lower foot on the ground.
struct Skeleton {
  /// From the hips to the shoulders.
  Polyline spine;
  Polyline neck;
  Polyline tail;
  /// The viewer's left first: shoulder, elbow, wrist, fingertips; and hip, knee, ankle, toes.
  std::array<Polyline, 2> arms;
  std::array<Polyline, 2> legs;
  Head head;
};

/// At the settings' `time`, in a sway that starts from their own pose.
Skeleton poseSkeleton(const Settings& settings);

}  // namespace skerry
