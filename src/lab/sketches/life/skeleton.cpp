#include "lab/sketches/life/skeleton.h"

#include <algorithm>

#include "engine/core/exact_math.h"
#include "engine/core/hash.h"

namespace skerry {
namespace {

struct Bone {
  double length;
  // Anticlockwise from the bone before.
  double degrees;
};

// `side` is −1 to mirror it.
Polyline chainFrom(Vec2 start, double side, const std::vector<Bone>& bones) {
  Polyline joints{start};
  double heading = 0;
  for (const Bone& bone : bones) {
    heading += bone.degrees;
    const Vec2 way = exact::direction(heading / 360);
    joints.push_back(joints.back() + Vec2{way.x * side, way.y} * bone.length);
  }
  return joints;
}

}  // namespace

ParameterTable creatureParameters() {
  ParameterTable table;
  const char* group = "";
  const auto add = [&](const char* name, double value, Range range, const char* unit,
                       const char* help) {
    table.push_back(Parameter::number(name, value, range, unit, help).under(group));
  };
  group = "Skeleton";
  add("spine", 46, {20, 90}, "cm", "From the hips to the shoulders.");
  add("neck", 7, {2, 40}, "cm", "From the shoulders to the head.");
  add("shoulders", 32, {14, 60}, "cm", "From one shoulder to the other.");
  add("hips", 22, {10, 44}, "cm", "From one hip to the other.");
  add("upper_arm", 25, {10, 50}, "cm", "From shoulder to elbow.");
  add("forearm", 23, {10, 50}, "cm", "From elbow to wrist.");
  add("hand", 8, {3, 16}, "cm", "From wrist to fingertips.");
  add("thigh", 28, {10, 60}, "cm", "From hip to knee.");
  add("shin", 26, {10, 60}, "cm", "From knee to ankle.");
  add("foot", 12, {4, 26}, "cm", "From ankle to toes.");
  add("tail", 80, {0, 120}, "cm", "At 0 there is none.");
  group = "Pose";
  add("spine_bend", 0, {-40, 40}, "degrees", "Leans the body sideways.");
  add("arm_lift", 58, {0, 140}, "degrees", "From hanging down.");
  add("elbow_bend", -25, {-110, 110}, "degrees", "Positive raises the hand.");
  add("leg_spread", 20, {0, 55}, "degrees", "From hanging down.");
  add("knee_bend", 24, {0, 70}, "degrees", "Brings the feet back under the body.");
  add("tail_curl", 110, {0, 360}, "degrees", "How far the tail turns from root to tip.");
  add("head_turn", 16, {-180, 180}, "degrees", "Toward your right.");
  add("head_nod", 0, {-40, 40}, "degrees", "Upward.");
  group = "Body";
  add("chest", 36, {14, 64}, "cm", "The width at the shoulders.");
  add("belly", 44, {14, 80}, "cm", "The width at the waist.");
  add("arm_width", 11, {4, 22}, "cm", "At the shoulder.");
  add("leg_width", 17, {6, 30}, "cm", "At the hip.");
  add("taper", 0.4, {0, 0.75}, "", "How much thinner limbs get toward their ends.");
  add("muscle", 0.2, {0, 0.6}, "", "How much each bone's flesh bulges.");
  group = "Face";
  add("head_width", 54, {26, 84}, "cm", "From cheek to cheek.");
  add("head_height", 46, {26, 76}, "cm", "From chin to crown.");
  add("ears", 24, {0, 56}, "cm", "Their length.");
  add("ear_angle", 44, {15, 95}, "degrees", "From the top of the head.");
  add("eye_size", 13, {6, 20}, "degrees", "Each eye's radius on the head.");
  add("eye_spacing", 25, {14, 42}, "degrees", "From the nose to each eye.");
  add("mouth_width", 22, {6, 44}, "degrees", "From the middle to each corner.");
  add("smile", 0.6, {-1, 1}, "", "From a frown to a grin.");
  return table;
}

Settings variedCreature(Settings settings, std::uint32_t seed) {
  Random random(hashOf(seed));
  const double variety = settings.number("variety");
  for (const Parameter& key : creatureParameters()) {
    // A head that has turned away has no face to show.
    const double span = key.name == "head_turn" ? 120 : key.range.high - key.range.low;
    const double moved = settings.number(key.name) + variety * span * random.uniform(-0.5, 0.5);
    settings.set(key.name, std::clamp(moved, key.range.low, key.range.high));
  }
  return settings;
}

Skeleton poseSkeleton(const Settings& settings) {
  const auto measure = [&](const char* key) { return settings.number(key); };
  const auto sway = [&](double seconds) { return exact::sinTurns(measure("time") / seconds); };
  Skeleton body;
  const double lean = (measure("spine_bend") + 8 * sway(4)) / 3;
  const double third = measure("spine") / 3;
  body.spine = chainFrom({}, 1, {{third, 90 - lean}, {third, -lean}, {third, -lean}});
  body.neck =
      chainFrom(body.spine.back(), 1, {{measure("neck") + measure("head_height") / 4, 90 - lean}});
  std::vector<Bone> tail(6, {measure("tail") / 6, (measure("tail_curl") + 40 * sway(2)) / 5});
  tail[0].degrees = -40;
  body.tail = chainFrom({0, 2}, 1, tail);

  const Vec2 acrossShoulders = exact::direction(-3 * lean / 360) * (measure("shoulders") / 2);
  const double squat = 4 * sway(2);
  for (const int index : {0, 1}) {
    const double side = 2 * index - 1;
    const double wave = side * sway(4);
    body.arms[index] = chainFrom(body.spine.back() + acrossShoulders * side, side,
                                 {{measure("upper_arm"), measure("arm_lift") + 20 * wave - 90},
                                  {measure("forearm"), measure("elbow_bend") + 25 * wave},
                                  {measure("hand"), 10 * wave}});
    const double spread = measure("leg_spread") + squat;
    const double bend = measure("knee_bend") + 2 * squat;
    body.legs[index] = chainFrom({side * measure("hips") / 2, 0}, side,
                                 {{measure("thigh"), spread - 90},
                                  {measure("shin"), -bend},
                                  {measure("foot"), 90 - spread + bend}});
  }

  const Vec2 rise{0, -body.legs[0].back().y};
  for (Polyline* chain : {&body.spine, &body.neck, &body.tail, &body.arms[0], &body.arms[1],
                          &body.legs[0], &body.legs[1]}) {
    for (Vec2& joint : *chain) joint = joint + rise;
  }
  const Vec2 radii{measure("head_width") / 2, measure("head_height") / 2};
  body.head = {body.neck.back() + Vec2{0, radii.y / 2}, radii, measure("head_turn") + 48 * sway(8),
               measure("head_nod") + 8 * sway(2)};
  return body;
}

}  // namespace skerry
