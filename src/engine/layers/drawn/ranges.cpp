#include "engine/layers/drawn/ranges.h"

#include "engine/core/box_tree.h"
#include "engine/core/exact_math.h"
#include "engine/layers/drawn/drawn_layer.h"
#include "engine/layers/drawn/node_tiles.h"

namespace skerry {
namespace {

constexpr double stepsPerWidth = 20;

// A point of a crest or a valley floor, and how far its flanks run.
struct CrestPoint {
  Vec2 place;
  double height = 0;
  double radius = 0;
};

struct Crests : Bake {
  std::size_t bytes() const override { return sizeof *this + segments.size() * 160; }

  void addLine(const std::vector<CrestPoint>& line) {
    for (std::size_t i = line.size() > 1 ? 1 : 0; i < line.size(); ++i)
      segments.push_back({line[i > 0 ? i - 1 : 0], line[i]});
  }
  void index() {
    std::vector<Box> boxes;
    for (const auto& [from, to] : segments)
      boxes.push_back(grown(boxAround(from.place, to.place), std::max(from.radius, to.radius)));
    tree = BoxTree(boxes);
  }

  std::vector<std::array<CrestPoint, 2>> segments;
  BoxTree tree;
};

// The slopes on either side of one segment.
class Flanks {
 public:
  Flanks(const CrestPoint& from, const CrestPoint& to, bool isRidge)
      : from_(from), to_(to), isRidge_(isRidge), run_(length(to.place - from.place)) {
    // A flank falls from further up the crest than its nearest point, or it would be scalloped.
    const double height = std::max(from.height + to.height, 1e-9);
    const double steepness = std::clamp(
        (to.height - from.height) / std::max(run_, 1e-9) * (from.radius + to.radius) / height, -0.9,
        0.9);
    lean_ = steepness / std::sqrt(1 - steepness * steepness);
  }

  // A ridge has a sharp crest, and a valley a round floor.
  double heightAt(Vec2 place) const {
    const Vec2 offset = place - from_.place;
    const Vec2 along = to_.place - from_.place;
    const double uphill = dot(offset, along) + lean_ * std::abs(cross(along, offset));
    const double t = run_ > 0 ? std::clamp(uphill / (run_ * run_), 0.0, 1.0) : 0;
    const double share = length(offset - along * t) / exact::mix(from_.radius, to_.radius, t);
    if (share >= 1) return 0;
    return exact::mix(from_.height, to_.height, t) * (1 - share) * (1 - share) *
           (1 + (isRidge_ ? 0.7 : 2) * share);
  }

 private:
  const CrestPoint& from_;
  const CrestPoint& to_;
  bool isRidge_;
  double run_;
  double lean_ = 0;
};

std::vector<CurvePoint> tracedRange(const PathLine& line) {
  return Spline(line.points, false)
      .traced(std::max(line.narrowest(), line.widest() / 8) / stepsPerWidth);
}

double elevationAt(const PathLine& line, const CurvePoint& at, double usual) {
  const auto of = [&](std::size_t index) {
    return std::abs(line.points[std::min(index, line.points.size() - 1)].elevation.value_or(usual));
  };
  return exact::mix(of(at.span), of(at.span + 1), exact::smoothStep(0, 1, at.share));
}

// Drawn points are summits unless they crowd, and long spans get lesser ones between.
std::vector<std::size_t> summitsOf(const std::vector<CurvePoint>& curve, const PathLine& line) {
  std::vector<std::size_t> summits{0};
  Random random(hashOf(line.seed, 1));
  for (std::size_t i = 1; i < curve.size(); ++i) {
    const std::size_t last = summits.back();
    const double widths = (curve[i].along - curve[last].along) / line.widthAt(curve[i]);
    const bool mustBe = i + 1 == curve.size() || line.pinAt(curve[i]);
    if (curve[i].share != 0 || (widths < 0.2 && !mustBe)) continue;
    const int gaps = static_cast<int>(std::lround(widths / 0.3));
    for (int k = 1; k < gaps; ++k) {
      const double share = (k + random.uniform(-0.22, 0.22)) / gaps;
      const auto summit = last + static_cast<std::size_t>(share * static_cast<double>(i - last));
      if (summit > summits.back()) summits.push_back(summit);
    }
    summits.push_back(i);
  }
  return summits;
}

// It falls and curves away from a summit, and stays within `reach` of it.
std::vector<CrestPoint> spurFrom(const CrestPoint& summit, Vec2 heading, double reach,
                                 Random& random) {
  constexpr int steps = 8;
  const double run = reach * random.uniform(0.55, 0.88);
  const double bend = random.uniform(-0.14, 0.14);
  const double knoll = random.uniform(0, 0.12);
  std::vector<CrestPoint> spur;
  Vec2 place = summit.place;
  for (int step = 0; step <= steps; ++step) {
    const double t = static_cast<double>(step) / steps;
    const double share = exact::mix(0.9, 0.16, t) - knoll * exact::sinTurns(t);
    const double radius = std::min(summit.radius * (0.3 + 0.6 * share), reach - run * t);
    spur.push_back({place, summit.height * share, radius});
    place = place + heading * (run / steps);
    heading = heading + leftOf(heading) * bend;
    heading = heading / length(heading);
  }
  return spur;
}

Crests ridgeCrests(const PathLine& line, double elevation) {
  const std::vector<CurvePoint> curve = tracedRange(line);
  const std::vector<std::size_t> summits = summitsOf(curve, line);
  const double rough = line.roughness;
  const auto shareOfSummit = [&](std::size_t i) {
    const bool isEnd = summits.size() > 2 && (i == 0 || i + 1 == curve.size());
    if (line.pinAt(curve[i]) || (curve[i].share == 0 && !isEnd)) return 1.0;
    return 1 - rough * (isEnd ? 0.5 : Random(hashOf(line.seed, 2, i)).uniform(0, 0.4));
  };

  std::vector<CrestPoint> crest;
  for (std::size_t i = 0, k = 0; i < curve.size(); ++i) {
    if (k + 2 < summits.size() && i >= summits[k + 1]) ++k;
    const std::size_t from = summits[k];
    const std::size_t to = summits[std::min(k + 1, summits.size() - 1)];
    const double gap = curve[to].along - curve[from].along;
    const double t = gap > 0 ? (curve[i].along - curve[from].along) / gap : 0;
    const double width = line.widthAt(curve[i]);
    Random random(hashOf(line.seed, 3, k));
    const double sag = 4 * t * (1 - t) * rough * std::min(3.5 * gap / width, 1.0);
    const double share = exact::mix(shareOfSummit(from), shareOfSummit(to), t) *
                         (1 - sag * random.uniform(0.25, 0.6));
    const Vec2 aside = leftOf(headingAt(curve, i)) *
                       (sag * width * (k % 2 == 0 ? 1 : -1) * random.uniform(0.02, 0.1));
    crest.push_back({curve[i].place + aside, elevationAt(line, curve[i], elevation) * share,
                     width / 2 * (1 - 0.42 * std::sqrt(rough)) * (0.4 + 0.6 * share)});
  }

  Crests crests;
  crests.addLine(crest);
  for (std::size_t k = 0; k < summits.size() && rough > 0; ++k) {
    Random random(hashOf(line.seed, 4, k));
    Vec2 ahead = headingAt(curve, summits[k]);
    if (ahead == Vec2{}) ahead = {1, 0};
    // In turns from the way ahead.
    std::vector<double> bearings{0.25, -0.25};
    if (k == 0) bearings.push_back(0.5);
    if (k + 1 == summits.size()) bearings.push_back(0);
    for (const double bearing : bearings) {
      const Vec2 turn = exact::direction(bearing + random.uniform(-0.06, 0.06));
      CrestPoint summit = crest[summits[k]];
      summit.height *= std::min(3 * rough, 1.0);
      crests.addLine(spurFrom(summit, ahead * turn.x + leftOf(ahead) * turn.y,
                              line.widthAt(curve[summits[k]]) / 2, random));
    }
  }
  crests.index();
  return crests;
}

// Where no point gives its own.
std::vector<double> valleyDepths(const PathLine& line, const std::vector<CurvePoint>& curve,
                                 const std::vector<GroundReading>& ground,
                                 std::optional<double> elevation) {
  const double highest = std::ranges::max(ground, {}, &GroundReading::height).height;
  std::vector<double> depths(curve.size());
  for (std::size_t i = 0; i < curve.size(); ++i) {
    if (elevation) {
      // It takes at most half of low ground, unless all of its ground is low.
      const double base = std::min(ground[i].water, highest - 2 * *elevation);
      depths[i] = std::clamp((ground[i].height - base) / 2, 0.0, *elevation);
      continue;
    }
    const double t = curve.back().along > 0 ? curve[i].along / curve.back().along : 0.5;
    const double chord = exact::mix(ground[0].surface(), ground.back().surface(), t);
    // On level ground it is still a valley, but never floods.
    const double least = line.widthAt(curve[i]) / 20 * std::min(10 * t * (1 - t), 1.0);
    depths[i] = std::min(std::max(0.7 * (ground[i].height - chord), least),
                         0.7 * (ground[i].surface() - ground[i].water));
  }
  softenLine(depths, 2);
  return depths;
}

Crests fittedValley(const PathLine& line, std::optional<double> elevation,
                    const GroundSurvey::Probe& probe) {
  const std::vector<CurvePoint> curve = tracedRange(line);
  std::vector<Vec2> places(curve.size());
  std::ranges::transform(curve, places.begin(), &CurvePoint::place);
  const std::vector<double> depths = valleyDepths(line, curve, probe(places), elevation);
  std::vector<CrestPoint> floor;
  for (std::size_t i = 0; i < curve.size(); ++i) {
    const double narrowing = 1 + lineNoise(line.seed, 1.5 * curve[i].along / line.widthMetres);
    floor.push_back({curve[i].place, elevationAt(line, curve[i], depths[i]),
                     line.widthAt(curve[i]) / 2 * (1 - 0.25 * line.roughness * narrowing)});
  }
  Crests crests;
  crests.addLine(floor);
  crests.index();
  return crests;
}

class RangePasses final : public NodeTilePasses {
 public:
  /// A ridge has `crests`, and a valley a `survey` that finds them.
  RangePasses(const DrawnArgs& args, std::uint64_t shapeHash, const PathLine& line,
              std::shared_ptr<const Crests> crests, std::shared_ptr<const GroundSurvey> survey)
      : NodeTilePasses(args, shapeHash, std::move(survey),
                       cellFor(std::max(line.narrowest(), line.widest() / 8) / 64)),
        isRidge_(crests != nullptr),
        crests_(std::move(crests)),
        extent_(line.boxesAlong(0.6 * line.widest())) {}

  const Box& bounds() const { return extent_.bounds(); }

 private:
  bool touches(const Box& metres) const override { return !extent_.overlapping(metres).empty(); }

  std::vector<NodeMarks> marksAt(const TileNodes& nodes, const CpuBackend& cpu) const override {
    const auto crests = crests_ ? crests_ : survey()->get<Crests>(cpu, nodes.detailMetres);
    std::vector<NodeMarks> marks(TileNodes::count);
    for (const int index : crests->tree.overlapping(nodes.box())) {
      const auto& [from, to] = crests->segments[index];
      const Box box = grown(boxAround(from.place, to.place), std::max(from.radius, to.radius));
      const Flanks flanks(from, to, isRidge_);
      nodes.forEachIn(box, [&](int i, Vec2 place) {
        marks[i].value = std::max(marks[i].value, flanks.heightAt(place));
      });
    }
    for (NodeMarks& mark : marks) mark.value *= isRidge_ ? 1 : -1;
    return marks;
  }

  bool isRidge_;
  std::shared_ptr<const Crests> crests_;
  BoxTree extent_;
};

double greatestElevation(const PathLine& line, double usual) {
  double metres = 0;
  for (const PathPoint& point : line.points)
    metres = std::max(metres, std::abs(point.elevation.value_or(usual)));
  return metres;
}

// `change` is the most that it adds, or removes.
void addRange(LayerContext& layer, const std::shared_ptr<const RangePasses>& passes, double width,
              double change) {
  shapeWithBase(layer, [&](const std::string& name) {
    ChannelSet& channels = layer.channels();
    const Range before = channels.bounds(name);
    if (change > 0)
      channels.setLandform(name, withRaisedForm(channels.landform(name), width, change));
    layer.write(name, drawnOver(layer, name, passes, layer.wrapAround(passes->bounds())),
                {before.low + std::min(change, 0.0), before.high + std::max(change, 0.0)});
  });
}

}  // namespace

void raiseRidge(LayerContext& layer, const PathLine& line, double elevation) {
  const auto crests = std::make_shared<const Crests>(ridgeCrests(line, elevation));
  addRange(layer,
           std::make_shared<RangePasses>(drawnArgs(layer, kernels::drawn_ground::modeMix),
                                         hashOf(line.hash(), elevation), line, crests, nullptr),
           line.widest(), greatestElevation(line, elevation));
}

void cutValley(LayerContext& layer, const PathLine& line, std::optional<double> elevation) {
  if (elevation) elevation = std::abs(*elevation);
  const std::uint64_t hash =
      hashOf(std::string_view("valley"), line.hash(), elevation.value_or(-1));
  const auto survey = std::make_shared<const GroundSurvey>(
      groundUnder(layer), gatheredBoxes(line.boxesAlong(line.widest() / 8)), hash,
      line.widest() / 8, [line, elevation](const GroundSurvey::Probe& probe) {
        return std::make_shared<const Crests>(fittedValley(line, elevation, probe));
      });
  // Its flanks may lie lower than its line, and so come down further.
  const Range before = layer.currentBounds();
  addRange(
      layer,
      std::make_shared<RangePasses>(drawnArgs(layer, kernels::drawn_ground::modeMix), hash, line,
                                    nullptr, survey),
      line.widest(),
      -greatestElevation(line, elevation.value_or(before.high - before.low + line.widest() / 20)));
}

}  // namespace skerry
