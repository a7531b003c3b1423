#include "lab/sketches/life/body_shapes.h"

#include "engine/core/exact_math.h"
#include "engine/geometry/vec_n.h"

namespace skerry {
namespace {

// On the unit sphere: right, up, and toward the viewer.
VecN turnedFacePoint(const Head& head, Vec2 face) {
  const VecN level{std::sin(face.x) * std::cos(face.y), std::sin(face.y),
                   std::cos(face.x) * std::cos(face.y)};
  const Vec2 nod = exact::direction(head.nodDegrees / 360);
  const Vec2 turn = exact::direction(head.turnDegrees / 360);
  const VecN nodded{level[0], level[1] * nod.x + level[2] * nod.y,
                    level[2] * nod.x - level[1] * nod.y};
  return {nodded[0] * turn.x + nodded[2] * turn.y, nodded[1],
          nodded[2] * turn.x - nodded[0] * turn.y};
}

Vec2 unitAlong(Vec2 way) {
  return way / (length(way) + 1e-30);
}

}  // namespace

Polyline bezierLoop(const Polyline& controls, int steps) {
  Polyline curve;
  const std::size_t count = controls.size();
  for (std::size_t k = 0; k < count; ++k) {
    const Vec2 from = (controls[(k + count - 1) % count] + controls[k]) / 2;
    const Vec2 to = (controls[k] + controls[(k + 1) % count]) / 2;
    for (int step = 0; step < steps; ++step) {
      const double t = static_cast<double>(step) / steps;
      curve.push_back(from * ((1 - t) * (1 - t)) + controls[k] * (2 * t * (1 - t)) + to * (t * t));
    }
  }
  return curve;
}

Polyline limbControls(const Polyline& joints, const std::function<double(double)>& halfWidth) {
  constexpr int stepsPerBone = 4;
  Polyline spine{joints[0]};
  for (std::size_t bone = 1; bone < joints.size(); ++bone) {
    for (int step = 1; step <= stepsPerBone; ++step) {
      spine.push_back(joints[bone - 1] + (joints[bone] - joints[bone - 1]) *
                                             (static_cast<double>(step) / stepsPerBone));
    }
  }

  const std::size_t last = spine.size() - 1;
  Polyline left;
  Polyline right;
  for (std::size_t k = 0; k <= last; ++k) {
    const Vec2 ahead =
        unitAlong(spine[std::min(k + 1, last)] - spine[std::max<std::size_t>(k, 1) - 1]);
    const double width = halfWidth(static_cast<double>(k) / static_cast<double>(last));
    const Vec2 normal = Vec2{-ahead.y, ahead.x} * width;
    const auto addPair = [&](Vec2 middle, double share) {
      left.push_back(middle + normal * share);
      right.push_back(middle - normal * share);
    };
    if (k == 0) addPair(spine[k] - ahead * (0.9 * width), 0.7);
    addPair(spine[k], 1);
    if (k == last) addPair(spine[k] + ahead * (0.9 * width), 0.7);
  }
  left.insert(left.end(), right.rbegin(), right.rend());
  return left;
}

Vec2 Head::project(Vec2 face, double lift) const {
  const VecN point = turnedFacePoint(*this, face);
  Vec2 seen{point[0], point[1]};
  if (point[2] < 0 && lift == 0) seen = unitAlong(seen);
  return center + Vec2{seen.x * radii.x, seen.y * radii.y} * (1 + lift);
}

bool Head::shows(Vec2 face) const {
  return turnedFacePoint(*this, face)[2] > 0;
}

}  // namespace skerry
