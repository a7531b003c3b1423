#include <algorithm>
#include <numbers>

#include "engine/core/exact_math.h"
#include "engine/core/hash.h"
#include "engine/core/units.h"
#include "lab/scene/pixels.h"
#include "lab/scene/plot.h"
#include "lab/sketches/life/skeleton.h"
#include "lab/sketches/sketch.h"

namespace skerry {
namespace {

constexpr Paint creatureInk = paintOf(0x1a1720);

class CreaturePainter {
 public:
  CreaturePainter(Scene& scene, const Settings& settings, Color skin)
      : scene_(scene),
        settings_(settings),
        body_(poseSkeleton(settings)),
        skin_{skin},
        pale_{mixed(skin, Color::fromPacked(0xfff4dc), 0.6)} {
    // Framed by the pose at rest, so that the view holds still.
    Settings still = settings;
    still.set("time", 0.0);
    const Skeleton rest = poseSkeleton(still);
    const double reach =
        measure("shoulders") / 2 + measure("upper_arm") + measure("forearm") + measure("hand");
    const double top = rest.head.center.y + rest.head.radii.y + measure("ears");
    view_ = viewportAround({{-reach, -8},
                            {reach, std::max({top, rest.arms[0].back().y, rest.tail.back().y})},
                            rest.tail[3],
                            rest.legs[0].back(),
                            rest.legs[1].back()},
                           {{50, 44}, {670, 690}});
  }

  double heightCentimetres() const { return body_.head.center.y + body_.head.radii.y; }

  void drawBody(double opacity) {
    opacity_ = opacity;
    Polyline shadow = circleAbout({}, body_.legs[1].back().x + 18);
    for (Vec2& point : shadow) point.y = point.y * 0.13 - 4;
    scene_.fill(view_(shadow), paints::plate);

    const Paint shade{shaded(skin_.color, 0.84)};
    if (measure("tail") > 0)
      part(limbControls(body_.tail,
                        [&](double share) { return measure("leg_width") * (0.38 - 0.3 * share); }),
           shade);
    for (const Polyline& leg : body_.legs) limb(leg, measure("leg_width"), shade);
    for (const Polyline& arm : body_.arms) limb(arm, measure("arm_width"), shade);
    part(limbControls(
             body_.neck,
             [&](double) { return std::min(measure("chest"), measure("head_width")) * 0.26; }),
         shade);

    // A quadratic through the widths at the hips, the waist and the chest.
    const double hips =
        std::max(measure("hips") + measure("leg_width") * 0.7, measure("belly") * 0.7);
    const double chest = std::max(measure("chest"), measure("shoulders") * 1.1);
    const auto trunk = [&](double share) {
      return (std::lerp(hips, chest, share) +
              4 * share * (1 - share) * (measure("belly") - (hips + chest) / 2)) /
             2;
    };
    Polyline core = body_.spine;
    core.back() = (core[2] + core[3] * 4) / 5;
    core.front() = (core[0] * 3 + core[1]) / 4;
    part(limbControls(core, trunk), skin_);
    scene_.fill(
        view_(bezierLoop(limbControls({core[0], core[1], core[2]},
                                      [&](double share) { return trunk(share * 0.7) * 0.58; }))),
        pale_.faded(opacity_));

    drawEars(false);
    const Head& head = body_.head;
    Polyline skull = circleAbout({}, 1);
    for (Vec2& point : skull)
      point = head.center + Vec2{point.x * head.radii.x, point.y * head.radii.y};
    part(skull, skin_);
    drawFace();
    drawEars(true);
  }

  void drawSkeleton() {
    std::vector<Polyline> chains{body_.spine,
                                 body_.neck,
                                 body_.tail,
                                 {body_.arms[0][0], body_.spine.back(), body_.arms[1][0]},
                                 {body_.legs[0][0], body_.legs[1][0]}};
    for (const int side : {0, 1}) chains.insert(chains.end(), {body_.arms[side], body_.legs[side]});
    for (const Polyline& chain : chains) scene_.line(view_(chain), paints::text, 3);
    for (const Polyline& chain : chains) scene_.dots(view_(chain), 5, paints::amber);
  }

 private:
  double measure(const char* key) const { return settings_.number(key); }

  void part(const Polyline& controls, Paint paint) {
    scene_.add(Shape{{view_(bezierLoop(controls))},
                     paint.faded(opacity_),
                     Paint{shaded(skin_.color, 0.45), opacity_},
                     2.5,
                     true});
  }

  // The hand or foot is a part of its own, since a smooth outline cannot turn the corner of an
  // ankle.
  void limb(const Polyline& joints, double width, Paint paint) {
    const double endWidth = width * (1 - measure("taper"));
    part(limbControls({joints[0], joints[1], joints[2]},
                      [&](double share) {
                        return std::lerp(width, endWidth, share) / 2 *
                               (1 + measure("muscle") * std::abs(exact::sinTurns(share)));
                      }),
         paint);
    part(limbControls({joints[2], joints[3]},
                      [&](double share) { return endWidth * (0.55 + 0.15 * share); }),
         pale_);
  }

  // An ellipse on the face.
  void spot(Vec2 middle, Vec2 radii, Paint paint) {
    Polyline rim = circleAbout({}, 1);
    for (Vec2& point : rim) point = middle + Vec2{point.x * radii.x, point.y * radii.y};
    if (std::none_of(rim.begin(), rim.end(), [&](Vec2 point) { return body_.head.shows(point); }))
      return;
    for (Vec2& point : rim) point = body_.head.project(point);
    scene_.fill(view_(rim), paint.faded(opacity_));
  }

  void drawFace() {
    const double eye = measure("eye_size") * radiansPerDegree;
    const double mouth = measure("mouth_width") * radiansPerDegree;
    spot({0, -0.42}, {mouth + 0.2, 0.36}, pale_);
    for (const double side : {-1, 1}) {
      const Vec2 middle{side * std::max(measure("eye_spacing") * radiansPerDegree, eye), 0.16};
      spot(middle, Vec2{1, 1.2} * (eye + 0.025), {shaded(skin_.color, 0.45)});
      spot(middle, Vec2{1, 1.2} * eye, paintOf(0xffffff));
      spot(middle, Vec2{0.58, 0.74} * eye, creatureInk);
      spot(middle + Vec2{-0.2, 0.3} * eye, Vec2{0.19, 0.22} * eye, paintOf(0xffffff));
    }
    spot({0, -0.2}, {0.11, 0.075}, creatureInk);

    Polyline lips;
    for (int step = -16; step <= 16; ++step) {
      const double share = step / 16.0;
      const Vec2 point{share * mouth, -0.47 + 0.16 * measure("smile") * (share * share - 0.5)};
      if (body_.head.shows(point)) lips.push_back(body_.head.project(point));
    }
    scene_.line(view_(lips), creatureInk.faded(opacity_), 3.5);
  }

  // An ear goes in front of the head only once it has come well round.
  void drawEars(bool inFront) {
    const Head& head = body_.head;
    if (measure("ears") == 0) return;
    for (const double side : {-1, 1}) {
      const Vec2 root{side * std::numbers::pi / 2, (90 - measure("ear_angle")) * radiansPerDegree};
      if ((side * exact::sinTurns(head.turnDegrees / 360) < -0.75) != inFront) continue;
      const Polyline joints{
          head.project(root, -0.05),
          head.project(root, measure("ears") / head.radii.y) + Vec2{0, measure("ears") * 0.15}};
      const auto width = [&](double share) {
        return head.radii.y * (0.2 + 0.55 * share * (1 - share) - 0.15 * share);
      };
      part(limbControls(joints, width), skin_);
      if (!head.shows({})) continue;
      const Polyline hollow{joints[0], joints[0] + (joints[1] - joints[0]) * 0.85};
      scene_.fill(
          view_(bezierLoop(limbControls(hollow, [&](double share) { return width(share) * 0.5; }))),
          pale_.faded(opacity_));
    }
  }

  Scene& scene_;
  const Settings& settings_;
  Skeleton body_;
  Paint skin_;
  Paint pale_;
  Viewport view_;
  double opacity_ = 1;
};

Scene drawCreature(const SketchInput& input) {
  const Settings settings = variedCreature(input.settings, input.seed);
  const std::string& show = settings.text("show");
  Scene scene;
  CreaturePainter painter(scene, settings, paints::series(hashOf(input.seed) % 8).color);
  if (show != "skeleton") painter.drawBody(show == "both" ? 0.4 : 1);
  if (show != "body") painter.drawSkeleton();
  scene.report("height", painter.heightCentimetres(), "cm");
  return scene;
}

}  // namespace

Sketch creatureSketch() {
  ParameterTable keys{
      Parameter::choice("show", {"body", "skeleton", "both"}, "What to draw."),
      Parameter::number("variety", 0.4, {0, 1}, "",
                        "How far the seed moves every measurement from what is set below."),
      timeParameter(8, "It sways, and looks about.")};
  for (Parameter& key : creatureParameters()) keys.push_back(std::move(key));
  return {.name = "creature",
          .summary = "A skeleton, fleshed out with width curves, and a face on a head that turns.",
          .parameters = std::move(keys),
          .draw = drawCreature,
          .clock = {"time"}};
}

}  // namespace skerry
