#include "kernels/scree.h"

#include "engine/core/exact_math.h"
#include "engine/graph/bake_plan.h"
#include "engine/layers/detail/land_form.h"
#include "engine/layers/drawn/drawn_layer.h"
#include "engine/layers/drawn/node_tiles.h"

namespace skerry {
namespace {

constexpr double noScree = -1e6;
// A cone plunges from its radius on, and is gone by this many.
constexpr double coneReach = 1.35;
constexpr int ringPlaces = 10;

struct ScreeCone {
  Vec2 apex;
  double top = 0;
  double radius = 0;
};

// Rock falls to one place in each cell of a lattice, and piles up there if a cliff stands above and
// the ground below is gentle enough to hold it.
class ScreeCones final : public NodeTilePasses {
 public:
  struct Shape {
    double radius = 0;
    double slope = 0;
    double amount = 0;
    std::uint64_t seed = 0;
    Coordinate period = 0;

    std::uint64_t hash() const { return hashOf(radius, slope, amount, seed, period); }
  };

  ScreeCones(const DrawnArgs& args, const Field& guide, const Shape& shape)
      : NodeTilePasses(args, hashOf(guide.hash(), shape.hash()), nullptr,
                       cellFor(shape.radius / 10)),
        guide_(std::make_shared<const Program>(guide)),
        shape_(shape),
        spacing_(0.5 * shape.radius) {}

  bool isDrawn() const override { return false; }
  std::uint64_t hashWithin(const Box& /*metres*/) const override { return hash(); }
  std::vector<PassInput> inputs() const override { return {{guide_, reach()}}; }
  double secondsUnder(Vec2 spanMetres, double stepMetres) const override {
    const double tile = TileNodes::side * cellFor(shape_.radius / 10);
    const double apart = std::max(tile, stepMetres);
    const double conesAcross = (tile + 2 * coneReach * shape_.radius) / spacing_;
    const double places = conesAcross * conesAcross * (ringPlaces + 1);
    return (spanMetres.x / apart + 1) * (spanMetres.y / apart + 1) * places *
           (4e-7 + expectedSampleSeconds(*guide_, spacing_));
  }

 private:
  double reach() const { return (3 + TileNodes::side / 10.0) * shape_.radius; }
  bool touches(const Box& /*metres*/) const override { return true; }

  // The tiles' nodes do not repeat with the period, so a cone on its edge would not quite match.
  bool reachesSeam(Vec2 apex, double radius) const {
    const double room = toMetres(shape_.period) / 2 - (coneReach * radius + 0.4 * shape_.radius);
    return shape_.period != 0 && std::max(std::abs(apex.x), std::abs(apex.y)) > room;
  }

  std::vector<ScreeCone> conesIn(const Box& box, double detailMetres, const CpuBackend& cpu) const {
    const auto lineOf = [&](double metres) { return std::llround(std::floor(metres / spacing_)); };
    std::array<Vec2, ringPlaces> outward;
    for (int k = 0; k < ringPlaces; ++k)
      outward[k] = exact::direction(static_cast<double>(k) / ringPlaces);
    std::vector<ScreeCone> cones;
    std::vector<Vec2> places;
    for (std::int64_t row = lineOf(box.low.y); row <= lineOf(box.high.y); ++row) {
      for (std::int64_t column = lineOf(box.low.x); column <= lineOf(box.high.x); ++column) {
        Random random(hashOf(shape_.seed, column, row));
        const Vec2 apex = Vec2{static_cast<double>(column) + random.uniform(),
                               static_cast<double>(row) + random.uniform()} *
                          spacing_;
        const double radius = shape_.radius * random.uniform(0.55, 1);
        if (!holdsHalfOpen(box, apex) || reachesSeam(apex, radius)) continue;
        cones.push_back({apex, radius * shape_.amount * random.uniform(0.15, 0.4), radius});
        places.push_back(apex);
        for (const Vec2 way : outward) places.push_back(apex + way * radius);
      }
    }

    const std::vector<float> ground = cpu.sampleAt(*guide_, places, detailMetres);
    std::vector<ScreeCone> kept;
    for (std::size_t i = 0; i < cones.size(); ++i) {
      ScreeCone cone = cones[i];
      const auto ring = std::span(ground).subspan(i * (ringPlaces + 1) + 1, ringPlaces);
      const double here = ground[i * (ringPlaces + 1)];
      const auto [lowest, highest] = std::ranges::minmax(ring);
      const double cliff = (highest - here) / cone.radius / shape_.slope;
      if (cliff < 1) continue;
      // Its foot must rest on the ground all round.
      cone.top = std::min(here + cone.top * exact::smoothStep(1, 1.35, cliff),
                          lowest + shape_.slope * cone.radius);
      if (cone.top > here - 0.1 * cone.radius) kept.push_back(cone);
    }
    return kept;
  }

  std::vector<NodeMarks> marksAt(const TileNodes& nodes, const CpuBackend& cpu) const override {
    std::vector<NodeMarks> marks(TileNodes::count, {noScree, 2});
    // Cones would not show in a view so far off. Rivers that are still being found cut through
    // them.
    if (nodes.cellMetres > shape_.radius / 3 || &cpu != &cpu.real()) return marks;
    const double reach = coneReach * shape_.radius;
    for (const ScreeCone& cone : conesIn(grown(nodes.box(), reach), nodes.detailMetres, cpu)) {
      nodes.forEachIn(squareAbout(cone.apex, 2 * coneReach * cone.radius), [&](int i, Vec2 place) {
        const double metres = length(place - cone.apex);
        const double past = std::max(metres / cone.radius - 0.95, 0.0);
        if (metres >= coneReach * cone.radius) return;
        marks[i].value = std::max(marks[i].value,
                                  cone.top - shape_.slope * metres - 6 * past * past * cone.radius);
      });
    }
    return marks;
  }

  std::shared_ptr<const Program> guide_;
  Shape shape_;
  double spacing_;
};

void buildScree(LayerContext& layer) {
  const Settings& settings = layer.settings();
  const LandForm land(layer);
  const ScreeCones::Shape shape{land.sizeOf("size", 0.3), slopeOfDegrees(settings.number("angle")),
                                settings.number("amount"), layer.seed("cones"),
                                layer.world().period};
  const Field cones =
      drawnSelection(constantField(noScree),
                     std::make_shared<const ScreeCones>(
                         drawnArgs(layer, kernels::drawn_ground::modeLift), land.guide(), shape),
                     {shape.period});
  const double thin = shape.radius / 120;
  const ChannelSet& channels = layer.channels();
  const Field flow = channels.watersheds ? channels.field("flow") : constantField(0);
  const Field buried = land.apply(
      kernels::scree::kernel,
      packArgs(kernels::scree::Args{uniformReal(thin), uniformReal(1 / thin)}), shape.radius / 4,
      {cones, flow, land.found("scree")}, 2, {0, shape.radius * (shape.amount + 0.1)});
  land.record("scree", buried.sibling(1));
}

}  // namespace

LayerType screeLayer() {
  using P = Parameter;
  ParameterTable own{
      P::number("amount", 0.5, {0, 1}, "", "How high it piles against the cliffs.")
          .basic()
          .inSubtitle(),
      P::autoMetres(
          "size", {2, 1e4},
          "From the top of the largest cone to its foot. auto suits the length of the slopes.")
          .slider(10, 500)
          .basic("Cone size"),
      P::number("angle", 33, {15, 45}, "degrees",
                "The angle at which it comes to rest. It gathers under ground that is steeper.")
          .basic("Angle of rest"),
  };
  return {.name = "scree",
          .summary = "Cones and aprons of fallen rock under cliffs.",
          .parameters = layerParameters("scree", "height", false, std::move(own)),
          .build = buildScree,
          .alsoWrites = {"scree"},
          .stage = [](const Settings&) { return Stage::Detail; }};
}

}  // namespace skerry
