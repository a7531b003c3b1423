#include "engine/layers/drawn/river_course.h"

#include "engine/core/exact_math.h"
#include "engine/core/hash.h"
#include "engine/core/work.h"
#include "engine/layers/drawn/road_levels.h"

namespace skerry {
namespace {

constexpr double pondWidths = 3;
constexpr double widthSwing = 0.4;
// A river cuts back into any step that is steeper than this.
constexpr double steepestFall = 0.6;

double wanderInWidths(const PathLine& line) {
  return line.roughness * (0.3 + 2.2 * line.roughness * line.roughness);
}

// The nearest water that lies under its spring and its end, is not behind it, and needs little
// embankment on the way.
std::optional<Vec2> mouthNear(const PathLine& line, const GroundSurvey::Probe& probe) {
  const Vec2 end = line.points.back().place;
  const GroundReading here = probe({&end, 1})[0];
  if (here.isWet()) return end;
  const std::vector<CurvePoint> curve =
      Spline(line.points, false).traced(4 * stationSpacing(line), 4);
  std::vector<Vec2> course(curve.size());
  std::ranges::transform(curve, course.begin(), &CurvePoint::place);
  const std::vector<GroundReading> along = probe(course);
  const double highest = std::min(here.height, along[0].surface());
  const double level = std::ranges::min(along, {}, &GroundReading::surface).surface();
  const Vec2 heading = headingAt(curve, curve.size() - 1);

  constexpr int rays = 48;
  constexpr int steps = 120;
  std::vector<Vec2> places;
  for (int k = 0; k < rays * steps; ++k) {
    const int ring = k / rays + 1;
    places.push_back(end + exact::direction(static_cast<double>(k % rays) / rays) *
                               (mouthSearchMetres * ring / steps));
  }
  const std::vector<GroundReading> ground = probe(places);
  std::optional<Vec2> best;
  double least = 0;
  for (std::size_t k = 0; k < places.size(); ++k) {
    const double cost = length(places[k] - end) - 0.6 * dot(places[k] - end, heading) +
                        20 * std::max(ground[k].water - level, 0.0);
    const bool isBehind = dot(places[k] - end, heading) < -0.5 * length(places[k] - end);
    if (!ground[k].isWet() || ground[k].water > highest || isBehind || (best && cost >= least))
      continue;
    best = places[k];
    least = cost;
  }
  return best;
}

// Bends between the drawn points, through which the river still passes.
void addWander(std::vector<CurvePoint>& curve, const PathLine& line) {
  const std::vector<CurvePoint> plain = curve;
  double turns = 0;
  for (std::size_t i = 1; i < curve.size(); ++i) {
    const double width = line.widthAt(plain[i]);
    const double wavelength = width * (13 + 4 * lineNoise(hashOf(line.seed, 1), turns));
    turns += (plain[i].along - plain[i - 1].along) / wavelength;
    if (plain[i].share == 0) continue;
    const double span =
        length(line.points[plain[i].span + 1].place - line.points[plain[i].span].place);
    const double fromPoint = std::min(plain[i].share, 1 - plain[i].share) * span;
    const double swing = (0.65 + 0.35 * lineNoise(hashOf(line.seed, 2), turns * 1.3)) *
                         exact::sinTurns(turns) * exact::smoothStep(0, 4 * width, fromPoint);
    curve[i].place =
        plain[i].place + leftOf(headingAt(plain, i)) * (swing * width * wanderInWidths(line));
  }
  measureCurve(curve);
}

std::vector<double> riverWidths(std::span<const CurvePoint> curve, const PathLine& line,
                                bool hasSpring, bool hasPond) {
  std::vector<double> widths;
  for (const CurvePoint& at : curve) {
    const double width = line.widthAt(at);
    double share = 1 + widthSwing * line.roughness *
                           lineNoise(hashOf(line.seed, 3), at.along / (4 * line.widthMetres));
    if (hasSpring) share *= exact::mix(0.4, 1, exact::smoothStep(0, 6 * width, at.along));
    if (hasPond) {
      const double left = curve.back().along - at.along;
      share = exact::mix(pondWidths, share, exact::smoothStep(0, 4 * width, left));
    }
    widths.push_back(width * share);
  }
  return widths;
}

// Where a river runs into itself, it is already down at its later level.
void levelLoops(std::span<const CurvePoint> curve, const std::vector<double>& widths,
                std::vector<double>& levels) {
  std::vector<Box> boxes;
  for (std::size_t i = 0; i < curve.size(); ++i)
    boxes.push_back(squareAbout(curve[i].place, 1.5 * widths[i]));
  const BoxTree tree(boxes);
  for (std::size_t i = 0; i < curve.size(); ++i) {
    checkpoint();
    tree.search([&](const Box& box) { return overlaps(box, boxes[i]); },
                [&](std::size_t j) {
                  if (curve[j].along - curve[i].along > 4 * (widths[i] + widths[j]))
                    levels[i] = std::min(levels[i], levels[j]);
                });
  }
}

// The level of the first water that the river runs into, up to there, and then sea level. A river
// that came in lower would drain it. Only a lake is worth lifting its spring for.
std::vector<double> joiningFloors(const std::vector<GroundReading>& across, double seaLevel) {
  std::vector<double> floors(across.size() / 3, seaLevel);
  for (std::size_t i = 0; i < floors.size(); ++i) {
    const GroundReading& ground = across[3 * i + 1];
    if (!ground.isWet()) continue;
    if (ground.river == 0 || ground.water < across[1].surface())
      std::fill_n(floors.begin(), i + 1, std::max(ground.water, seaLevel));
    break;
  }
  return floors;
}

void keepFalling(std::vector<double>& levels) {
  for (std::size_t i = 1; i < levels.size(); ++i) levels[i] = std::min(levels[i], levels[i - 1]);
}

}  // namespace

double riverWander(const PathLine& line) {
  return line.widest() * wanderInWidths(line);
}

double widestRiver(const PathLine& line) {
  return line.widest() * pondWidths;
}

Corridor fitRiver(PathLine line, double seaLevel, const GroundSurvey::Probe& probe) {
  const std::optional<Vec2> mouth = mouthNear(line, probe);
  if (mouth && *mouth != line.points.back().place)
    line.points.push_back({*mouth, line.points.back().width});
  std::vector<CurvePoint> curve = Spline(line.points, false).traced(stationSpacing(line));
  addWander(curve, line);
  const bool hasSpring = !line.points[0].width && !probe({&curve[0].place, 1})[0].isWet();
  const std::vector<double> widths = riverWidths(curve, line, hasSpring, !mouth);
  const std::vector<GroundReading> across = probeAcross(curve, widths, 0.7, probe);

  const std::size_t count = curve.size();
  std::vector<double> levels(count, 1e12);
  std::vector<bool> isWet(count);
  for (std::size_t i = 0; i < count; ++i) {
    for (const GroundReading& ground : std::span(across).subspan(3 * i, 3)) {
      const double underBank = std::max(ground.height - 0.5 - widths[i] / 25, ground.water);
      levels[i] = std::min(levels[i], ground.isWet() ? ground.water : underBank);
      isWet[i] = isWet[i] || ground.isWet();
    }
  }
  // It is down at other water's level a little before it gets there.
  for (std::size_t i = 1; i < count; ++i) {
    for (std::size_t back = 1; isWet[i] && back <= std::min<std::size_t>(i, 3); ++back)
      levels[i - back] = std::min(levels[i - back], levels[i]);
  }
  const std::vector<double> floors = joiningFloors(across, seaLevel);
  std::vector<double> pinned(count, seaLevel);
  for (std::size_t i = count; i-- > 0;) {
    if (i + 1 < count) pinned[i] = pinned[i + 1];
    if (const std::optional<double> pin = line.pinAt(curve[i])) pinned[i] = levels[i] = *pin;
    pinned[i] = std::max(pinned[i], floors[i]);
    levels[i] = std::max(levels[i], pinned[i]);
  }
  keepFalling(levels);
  levelLoops(curve, widths, levels);
  keepFalling(levels);

  for (std::size_t i = count - 1; i-- > 0;) {
    const bool isPond = !mouth && curve.back().along - curve[i].along < 2 * widths[i];
    const double fall = isPond ? 0 : steepestFall * (curve[i + 1].along - curve[i].along);
    if (!isWet[i]) levels[i] = std::max(std::min(levels[i], levels[i + 1] + fall), pinned[i]);
  }
  std::vector<double> eased = levels;
  softenLine(eased, 6);
  for (std::size_t i = 0; i < count; ++i) {
    if (!isWet[i]) levels[i] = std::max(std::min(levels[i], eased[i]), pinned[i]);
  }
  keepFalling(levels);

  std::vector<Station> stations(count);
  std::vector<double> banks(count);
  for (std::size_t i = 0; i < count; ++i) {
    stations[i] = {curve[i].place, levels[i], across[3 * i + 1].surface(), widths[i] / 2, isWet[i]};
    // Its banks are gentler than a road's.
    for (const GroundReading& ground : std::span(across).subspan(3 * i, 3))
      banks[i] = std::max(banks[i], 1.3 * std::abs(ground.surface() - levels[i]));
  }
  return {std::move(stations), banks};
}

}  // namespace skerry
