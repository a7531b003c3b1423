#include <algorithm>

#include "engine/core/exact_math.h"
#include "engine/core/hash.h"
#include "lab/scene/plot.h"
#include "lab/sketches/life/path_fit.h"
#include "lab/sketches/sketch.h"

namespace skerry {
namespace {

constexpr double chaseSeconds = 16;
constexpr int sightingsPerSecond = 30;
constexpr int sightingsPerShot = 12;
constexpr double targetRadius = 2;
constexpr double longestFlightSeconds = 3;
constexpr Vec2 gunPlace{0, 0};

// In metres, within about 50 either side of the gun and 65 ahead.
Vec2 targetAt(const std::string& path, std::uint32_t seed, double seconds) {
  Random random(hashOf(seed));
  const double share = 2 * seconds / chaseSeconds - 1;
  if (path == "cubic") {
    const double slope = random.uniform(-40, -25);
    return {48 * share, 38 + share * (slope + share * (random.uniform(-10, 10) + share * 45))};
  }
  if (path == "circle") return Vec2{0, 38} + exact::direction(seconds / 8 + random.uniform()) * 22;
  if (path == "zigzag")
    return {48 * share, 24 + 28 * std::abs(std::remainder(seconds / 2 + random.uniform(), 2.0))};
  Vec2 place{0, 38};
  for (const double cycles : {1.0, 2.0, 3.0}) {
    const auto wave = [&] {
      return exact::sinTurns(cycles * seconds / chaseSeconds + random.uniform());
    };
    place = place + Vec2{28 / cycles * wave(), (cycles == 2 ? 15 : 6) * wave()};
  }
  return place;
}

struct Shot {
  double firedAt;
  double flightSeconds;
  Vec2 aim;
  double miss;
};

Scene drawAim(const SketchInput& input) {
  const Settings& settings = input.settings;
  const double now = settings.number("time");
  const double speed = settings.number("speed");
  const double halfLife = settings.number("half_life");
  const auto target = [&](double seconds) {
    return targetAt(settings.text("path"), input.seed, seconds);
  };

  PathFit fit(settings.integer("degree"), halfLife);
  Random blur(input.seed);
  Polyline sightings;
  std::vector<Shot> shots;
  for (int tick = 0; tick <= now * sightingsPerSecond; ++tick) {
    const double seconds = static_cast<double>(tick) / sightingsPerSecond;
    sightings.push_back(target(seconds) +
                        Vec2{blur.uniform(-1, 1), blur.uniform(-1, 1)} * settings.number("noise"));
    fit.add(sightings.back(), 1.0 / sightingsPerSecond);
    const std::optional<double> flight = tick > 0 && tick % sightingsPerShot == 0
                                             ? fit.intercept(gunPlace, speed, longestFlightSeconds)
                                             : std::nullopt;
    if (flight)
      shots.push_back(
          {seconds, *flight, fit.at(*flight), length(fit.at(*flight) - target(seconds + *flight))});
  }

  Scene scene{.size = {960, 640}};
  const Viewport view{{{0, 0}, scene.size}, {-60, 60}, {-6, 74}};
  scene.clipTo(view.box);
  Polyline route;
  Polyline foreseen;
  for (int step = 0; step <= 400; ++step) route.push_back(target(chaseSeconds * step / 400));
  for (int step = -20; step <= 60; ++step) foreseen.push_back(fit.at(step * 0.025));
  scene.line(view(route), paints::rule, 2);
  for (std::size_t age = 0; age < sightings.size(); ++age) {
    const double weight = exact::exp2(-static_cast<double>(age) / sightingsPerSecond / halfLife);
    if (weight > 0.01)
      scene.dots({view(sightings[sightings.size() - 1 - age])}, 2.2,
                 paints::text.faded(std::sqrt(weight)));
  }
  scene.line(view(foreseen), paints::amber, 2);

  int landed = 0;
  int hits = 0;
  double misses = 0;
  for (const Shot& shot : shots) {
    const double share = (now - shot.firedAt) / shot.flightSeconds;
    if (share < 1) {
      scene.line(view(Polyline{shot.aim * std::max(share - 0.08, 0.0), shot.aim * share}),
                 paints::blue, 3.5);
      scene.outline(circleAbout(view(shot.aim), 5), paints::blue, 1.2);
      continue;
    }
    ++landed;
    hits += shot.miss < targetRadius ? 1 : 0;
    misses += shot.miss;
    scene.dots({view(shot.aim)}, 4, shot.miss < targetRadius ? paints::green : paints::red);
  }
  scene.add(Shape{{view(circleAbout(target(now), targetRadius))},
                  paints::teal.faded(0.4),
                  paints::teal,
                  2,
                  true});
  const Vec2 aim = fit.at(fit.intercept(gunPlace, speed, longestFlightSeconds).value_or(0));
  scene.line(view(Polyline{gunPlace, aim * (4.5 / (length(aim) + 1e-9))}), paints::muted, 7);
  scene.dots({view(gunPlace)}, 15, paints::muted);
  double left = 20;
  for (const auto& [text, paint] : {std::pair{"Target", paints::teal},
                                    {"Sightings", paints::text},
                                    {"Fitted path", paints::amber},
                                    {"Shots", paints::blue},
                                    {"Hits", paints::green},
                                    {"Misses", paints::red}}) {
    scene.label({{left, 20}, text, paint});
    left += 24 + 6.2 * static_cast<double>(std::string_view(text).size());
  }
  scene.report("shots_landed", landed);
  scene.report("hits", hits);
  scene.report("mean_miss", misses / std::max(landed, 1), "m");
  return scene;
}

}  // namespace

Sketch aimSketch() {
  using P = Parameter;
  return {
      .name = "aim",
      .summary = "A gun that fits its target's path, and fires at where it will be.",
      .parameters =
          {P::choice("path", {"wander", "cubic", "circle", "zigzag"}, "How the target moves."),
           P::integer("degree", 2, {0, PathFit::mostDegree},
                      "Of the fitted polynomial. At 0 the gun does not lead its target at all."),
           P::number("half_life", 0.12, {0.03, 10}, "s", "How quickly old sightings stop counting.")
               .slider(0.03, 1),
           P::number("noise", 0.1, {0, 3}, "m", "How far off each sighting may be."),
           P::number("speed", 120, {10, 300}, "m/s", "Of a shot."),
           P::number("time", 9.5, {0, chaseSeconds}, "s", "The moment to show.")},
      .draw = drawAim,
      .clock = {"time"}};
}

}  // namespace skerry
