#include "engine/layers/drawn/road_levels.h"

#include <queue>

#include "engine/core/exact_math.h"
#include "engine/core/work.h"

namespace skerry {
namespace {

using Levels = std::vector<double>;
constexpr double unboundedMetres = 1e12;
constexpr double bridgeClearanceMetres = 1.5;

// The stations of a road, joined along it and wherever it runs over itself.
class GradeLimits {
 public:
  GradeLimits(std::span<const CurvePoint> curve, const std::vector<double>& widths, double grade)
      : links_(curve.size()) {
    std::vector<Box> boxes;
    for (std::size_t i = 0; i < curve.size(); ++i) {
      boxes.push_back(squareAbout(curve[i].place, 1.5 * widths[i]));
      if (i > 0) link(i - 1, i, grade * (curve[i].along - curve[i - 1].along));
    }
    const BoxTree tree(boxes);
    for (std::size_t i = 0; i < curve.size(); ++i) {
      checkpoint();
      std::size_t first = curve.size();
      std::size_t last = 0;
      const auto consider = [&](std::size_t j) {
        const double width = (widths[i] + widths[j]) / 2;
        const bool isOver = length(curve[j].place - curve[i].place) < 1.2 * width;
        if (!isOver || std::abs(curve[j].along - curve[i].along) < 4 * width) return;
        first = std::min(first, j);
        last = std::max(last, j);
      };
      tree.search([&](const Box& box) { return overlaps(box, boxes[i]); }, consider);
      if (first == curve.size()) continue;
      link(i, first, 0);
      link(i, last, 0);
    }
  }

  /// The highest road that is nowhere above these levels.
  Levels under(Levels levels) const {
    using Entry = std::pair<double, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> pending;
    for (std::size_t i = 0; i < levels.size(); ++i) pending.emplace(levels[i], i);
    for (; !pending.empty();) {
      const auto [level, station] = pending.top();
      pending.pop();
      if (level > levels[station]) continue;
      for (const auto& [other, rise] : links_[station]) {
        if (level + rise < levels[other]) pending.emplace(levels[other] = level + rise, other);
      }
    }
    return levels;
  }

  /// The lowest that is nowhere below them.
  Levels over(const Levels& levels) const { return negated(under(negated(levels))); }

 private:
  static Levels negated(Levels levels) {
    for (double& level : levels) level = -level;
    return levels;
  }

  void link(std::size_t one, std::size_t other, double rise) {
    links_[one].emplace_back(other, rise);
    links_[other].emplace_back(one, rise);
  }

  std::vector<std::vector<std::pair<std::size_t, double>>> links_;
};

// Levels between which the road must lie. Both keep to the grade, and so does any road that is
// clamped between them.
struct RoadBounds {
  // Narrows them to wishes, as far as they have room. Of wishes too far apart for the grade, the
  // lower is met, since a deep cut looks better than a towering bank.
  void wish(const GradeLimits& limits, const Levels& atLeast, const Levels& atMost) {
    const Levels floor = limits.over(atLeast);
    const Levels ceiling = limits.under(atMost);
    for (std::size_t i = 0; i < low.size(); ++i) {
      high[i] = std::clamp(ceiling[i], low[i], high[i]);
      low[i] = std::clamp(floor[i], low[i], high[i]);
    }
  }

  void pin(const GradeLimits& limits, const std::function<std::optional<double>(std::size_t)>& at) {
    Levels atLeast(low.size(), -unboundedMetres);
    Levels atMost(low.size(), unboundedMetres);
    for (std::size_t i = 0; i < low.size(); ++i) {
      if (const std::optional<double> level = at(i)) atLeast[i] = atMost[i] = *level;
    }
    wish(limits, atLeast, atMost);
  }

  Levels low;
  Levels high;
};

}  // namespace

double stationSpacing(const PathLine& line) {
  constexpr double mostStations = 50000;
  return std::max(line.narrowest() * 0.6, Spline(line.points, false).chordMetres() / mostStations);
}

std::vector<GroundReading> probeAcross(std::span<const CurvePoint> curve,
                                       const std::vector<double>& widths, double shareOfWidth,
                                       const GroundSurvey::Probe& probe) {
  std::vector<Vec2> places;
  for (std::size_t i = 0; i < curve.size(); ++i) {
    const Vec2 left = leftOf(headingAt(curve, i)) * (widths[i] * shareOfWidth);
    places.insert(places.end(), {curve[i].place + left, curve[i].place, curve[i].place - left});
  }
  return probe(places);
}

Corridor fitRoad(const PathLine& line, double maxGrade, const GroundSurvey::Probe& probe) {
  const std::vector<CurvePoint> curve = Spline(line.points, false).traced(stationSpacing(line));
  const std::size_t count = curve.size();
  std::vector<double> widths(count);
  std::ranges::transform(curve, widths.begin(), [&](const auto& at) { return line.widthAt(at); });
  const std::vector<GroundReading> across = probeAcross(curve, widths, 1, probe);
  const auto groundAt = [&](std::size_t i) -> const GroundReading& { return across[3 * i + 1]; };

  Levels target(count);
  Levels dry(count);
  for (std::size_t i = 0; i < count; ++i) {
    const GroundReading& ground = groundAt(i);
    target[i] = ground.isWet() ? ground.water + bridgeClearanceMetres : ground.height;
    dry[i] = ground.isWet() ? target[i] : std::min(ground.height, ground.water + 0.3);
  }

  // The margin is for the rounding of heights, and for chords being shorter than the curve.
  const GradeLimits limits(curve, widths, 0.99 * maxGrade);
  RoadBounds bounds{limits.over(dry), Levels(count, unboundedMetres)};
  const auto pinToGround = [&](const auto& isPinned) {
    bounds.pin(limits, [&](std::size_t i) {
      return isPinned(i) ? std::optional(target[i]) : std::nullopt;
    });
  };
  bounds.pin(limits, [&](std::size_t i) { return line.pinAt(curve[i]); });
  pinToGround([&](std::size_t i) { return groundAt(i).road > 0.5; });
  pinToGround([&](std::size_t i) { return i == 0 || i + 1 == count; });

  // Halfway between the roads that only cut and only fill, smoothed, and drawn back to the ground.
  Levels levels = target;
  constexpr int rounds = 8;
  for (int round = 0; round < rounds; ++round) {
    const double pull = round < rounds - 2 ? 0.4 : 0;
    for (std::size_t i = 0; i < count; ++i) levels[i] = exact::mix(levels[i], target[i], pull);
    softenLine(levels, 8);
    const Levels cut = limits.under(levels);
    const Levels filled = limits.over(levels);
    for (std::size_t i = 0; i < count; ++i)
      levels[i] = std::clamp((cut[i] + filled[i]) / 2, bounds.low[i], bounds.high[i]);
  }

  std::vector<Station> stations(count);
  std::vector<double> banks(count);
  for (std::size_t i = 0; i < count; ++i) {
    stations[i] = {curve[i].place, levels[i], groundAt(i).surface(), widths[i] / 2,
                   groundAt(i).isWet()};
    for (const GroundReading& ground : std::span(across).subspan(3 * i, 3))
      banks[i] = std::max(banks[i], std::abs(ground.height - levels[i]));
  }
  return {std::move(stations), banks};
}

}  // namespace skerry
