#include "engine/layers/drawn/corridor.h"

#include "engine/core/exact_math.h"
#include "engine/layers/drawn/canvas.h"
#include "engine/layers/drawn/path_line.h"

namespace skerry {
namespace {

// Banks hold to their slope over this share of their reach, and then fade into the ground.
constexpr double heldReach = 0.4;
constexpr double hiddenUnderWidths = 6;

// What the segments near a sample add up to.
struct CorridorSums {
  // Metres beyond the nearest edge, and the least such distance as a share of a reach.
  double ashore = 1e30;
  double share = 1;
  // The rest are weighted by inverse distance, so that they are exact on the centre line and
  // continuous between the legs of a bend.
  double weight = 0;
  double aboveSea = 0;
  double halfWidth = 0;
};

// `leastHalfWidth` keeps a line that is thinner than a view's pixels from breaking up.
void addCorridorSegment(const Station& from, const Station& to, double leastHalfWidth,
                        double seaLevel, const Canvas& canvas, std::vector<CorridorSums>& sums) {
  const double outer = std::max({from.halfWidth, to.halfWidth, leastHalfWidth}) +
                       std::max(from.reach, to.reach) + leastHalfWidth;
  const double run = length(to.place - from.place) + 1e-6;
  canvas.forEachIn(grown(boxAround(from.place, to.place), outer), [&](std::size_t i, Vec2 place) {
    const SegmentFoot foot(from.place, to.place, place);
    if (foot.squaredDistance >= outer * outer) return;
    const double halfWidth =
        std::max(exact::mix(from.halfWidth, to.halfWidth, foot.share), leastHalfWidth);
    const double ashore = std::sqrt(foot.squaredDistance) - halfWidth;
    const double share = ashore / (exact::mix(from.reach, to.reach, foot.share) + leastHalfWidth);
    if (share >= 1) return;
    const double closeness = 1 / (foot.squaredDistance + 1e-6);
    const double fade = 1 - std::max(share, 0.0);
    const double weight = run * closeness * closeness * closeness * fade * fade;
    // If a segment's level stopped changing at its ends, the weighting would ripple a slope.
    const double level = exact::mix(from.level, to.level, std::clamp(foot.onLine, -1.0, 2.0));
    CorridorSums& sum = sums[i];
    sum = {std::min(sum.ashore, ashore), std::min(sum.share, share), sum.weight + weight,
           sum.aboveSea + weight * (level - seaLevel), sum.halfWidth + weight * halfWidth};
  });
}

// Four octaves of value noise, within ±1.
double bankNoise(Vec2 place) {
  double sum = 0;
  for (int octave = 0; octave < 4; ++octave, place = place * 2.1 + leftOf(place) * 0.6) {
    const double row = std::floor(place.y);
    const auto along = [&](double line) { return lineNoise(hashOf(octave, line), place.x); };
    sum += exact::mix(along(row), along(row + 1), exact::smoothStep(0, 1, place.y - row)) /
           (1 << octave);
  }
  return sum / 1.875;
}

}  // namespace

Corridor::Corridor(std::vector<Station> line, const std::vector<double>& bankMetres)
    : stations(std::move(line)) {
  for (std::size_t i = 0; i < stations.size(); ++i) {
    const double halfWidth = stations[i].halfWidth;
    stations[i].reach = std::min(7 + halfWidth + 3.5 * bankMetres[i], mostReach(2 * halfWidth));
  }
  // A deep cut widens gradually.
  const auto spread = [&](const Station& from, Station& to) {
    to.reach = std::max(to.reach, from.reach - length(to.place - from.place) / 2);
  };
  for (std::size_t i = 1; i < stations.size(); ++i) spread(stations[i - 1], stations[i]);
  for (std::size_t i = stations.size() - 1; i > 0; --i) spread(stations[i], stations[i - 1]);

  if (stations.size() == 1) stations.push_back(stations[0]);
  std::vector<Box> boxes;
  for (std::size_t i = 0; i + 1 < stations.size(); ++i) {
    const Station& from = stations[i];
    const Station& to = stations[i + 1];
    boxes.push_back(grown(boxAround(from.place, to.place),
                          std::max(from.halfWidth, to.halfWidth) + std::max(from.reach, to.reach)));
  }
  segments = BoxTree(boxes);
}

CorridorPasses::CorridorPasses(const DrawnArgs& args, const CorridorSection& section,
                               std::shared_ptr<const GroundSurvey> survey,
                               const std::vector<Box>& extent)
    : DrawnPasses(args, hashOf(section.bankSlope, section.depthShare, section.bars),
                  std::move(survey)),
      section_(section),
      extent_(extent) {}

bool CorridorPasses::touches(const Box& metres) const {
  bool isFound = false;
  extent_.search([&](const Box& box) { return !isFound && overlaps(box, metres); },
                 [&](int) { isFound = true; });
  return isFound;
}

void CorridorPasses::forEachPass(const Samples& samples, double detailMetres, const CpuBackend& cpu,
                                 const std::function<void(const Pass&)>& run) const {
  if (detailMetres > hiddenUnderWidths * section_.widthMetres) return;
  const double leastHalfWidth = 0.75 * detailMetres;
  const Box near = grown(samples.bounds(), 2 * leastHalfWidth);
  if (!touches(near)) return;
  const auto corridor = survey()->get<Corridor>(cpu, detailMetres);
  const std::vector<int> segments = corridor->segments.overlapping(near);
  if (segments.empty()) return;

  const Canvas canvas(samples);
  std::vector<CorridorSums> sums(canvas.count());
  for (const int k : segments) {
    addCorridorSegment(corridor->stations[k], corridor->stations[k + 1], leastHalfWidth,
                       args().seaLevel, canvas, sums);
  }

  std::vector<double> lumps(sums.size());
  if (section_.bars > 0) {
    canvas.forEachIn(canvas.bounds(), [&](std::size_t i, Vec2 place) {
      if (sums[i].weight > 0) lumps[i] = bankNoise(place / (2.5 * section_.widthMetres));
    });
  }
  SampleMarks marks(samples, SampleMarks::AllPlanes);
  for (std::size_t i = 0; i < sums.size(); ++i) {
    const CorridorSums& sum = sums[i];
    if (sum.weight == 0) continue;
    const double halfWidth = sum.halfWidth / sum.weight;
    const double onLand = std::max(sum.ashore, 0.0);
    const double share = std::max(sum.share, 0.0);
    // A bar takes some of the channel, but never its middle. The bank behind it is low.
    const double bar = section_.bars * exact::smoothStep(-0.15, 0.5, lumps[i]);
    const double across = std::clamp(-sum.ashore / halfWidth, 0.0, 1.0);
    const double inward = std::max(across - bar, 0.0) / (1 - bar);
    const double hump = std::max(std::min(across, bar - across), 0.0) * halfWidth * 0.12;
    const double climbed = onLand - std::min(onLand, halfWidth) * 1.2 * section_.bars * lumps[i];
    // Banks steepen, so that deep cuts become gorges.
    marks.set(SampleMarks::Value, i,
              climbed * section_.bankSlope * (1 + share) + hump -
                  section_.depthShare * 2 * halfWidth * inward * (2 - inward));
    marks.set(SampleMarks::Share, i, (1 - share) / (1 - heldReach));
    marks.set(SampleMarks::Level, i, args().seaLevel + sum.aboveSea / sum.weight);
    const double verge = std::max(halfWidth / 4, detailMetres / 2);
    marks.set(SampleMarks::Cover, i,
              section_.depthShare > 0 ? (1 - share) * (1 - share)
                                      : 1 - exact::smoothStep(0, verge, onLand));
    marks.set(SampleMarks::Clearing, i, 1 - exact::smoothStep(4, 6, onLand));
  }
  run(marks.pass(args()));
}

}  // namespace skerry
