#include "engine/core/exact_math.h"
#include "engine/layers/drawn/drawn_layer.h"
#include "engine/layers/drawn/outline.h"
#include "engine/layers/fractal.h"
#include "kernels/drawn_water.h"

namespace skerry {
namespace {

// In the order of the layer's choices.
enum class AreaKind { Flatten, Raise, Lake, Land, Sea, Mask };

// Water holds its level, and its banks their slope, over this share of the falloff.
constexpr double heldFalloff = 0.25;

// An area's keys, with every "auto" filled in but the level that the ground gives.
struct AreaForm {
  AreaForm(const Settings& settings, const Outline& outline)
      : kind(static_cast<AreaKind>(settings.choiceIndex("kind"))),
        size(outline.sizeMetres()),
        roughness(settings.number("roughness")) {
    const auto given = [&](const char* key) { return settings.get<AutoNumber>(key).given; };
    const Vec2 span = outline.bounds().high - outline.bounds().low;
    const double across = std::max(span.x, span.y);
    elevation = given("elevation")
                    .value_or(kind == AreaKind::Sea
                                  ? std::min(2 + size / 25, 200.0)
                                  : std::min(size / (kind == AreaKind::Land ? 15 : 8), 400.0));
    depth = given("depth").value_or(std::min(1.5 + size / 25, 60.0));
    constexpr std::array usualFalloffs{0.8, 0.4, 0.7, 0.9, 1.3, 0.1};
    falloff =
        given("falloff").value_or(std::max(size * usualFalloffs[static_cast<int>(kind)],
                                           kind == AreaKind::Raise ? 2 * std::abs(elevation) : 0));
    // A thinner dam would fall between the samples of an export.
    if (kind == AreaKind::Lake) falloff = std::max(falloff, size / 4);
    // However sharp its edge, an area has a bounded number of tiles.
    cell = NodeTilePasses::cellFor(
        std::max(std::min(size / 96, falloff / 8), (across + 2 * falloff) / 1024));
    if (kind != AreaKind::Flatten && kind != AreaKind::Mask) falloff = std::max(falloff, 8 * cell);
  }

  std::uint64_t hash() const {
    return hashOf(static_cast<int>(kind), roughness, elevation, depth, falloff);
  }

  // How far noise moves the edge, at most.
  double wander() const {
    return roughness * size * (kind == AreaKind::Sea || kind == AreaKind::Lake ? 0.45 : 0.3);
  }
  double reach() const { return falloff + wander() + 2 * cell; }

  // The rest are noise within ±1. `broad` is `ragged` without its fine octaves, which would crumple
  // the slopes away from the edge.
  NodeMarks marksAt(double distance, double broad, double ragged, double hills) const {
    const double away =
        exact::smoothStep(0, 1.2 * wander() + cell, std::abs(distance + broad * wander()));
    const double edge = exact::mix(ragged, broad, away);
    const auto eased = [](double share) { return share < 1 ? share * (2 - share) : 1; };
    // All that is drawn of a site is level, and all of a mask is selected.
    const bool onlyGrows = kind == AreaKind::Flatten || kind == AreaKind::Mask;
    const double inside =
        distance +
        (onlyGrows ? edge * edge / (std::abs(edge) + 0.1) * wander() + cell / 2 : edge * wander());
    const double inward = inside / falloff;
    const double banks = (1 + inward) / (1 - heldFalloff);
    switch (kind) {
      case AreaKind::Raise:
        return {elevation * exact::smoothStep(-1, 0, inward), 0};
      case AreaKind::Land: {
        if (inside < 0) return {-0.4 * std::abs(elevation) * eased(-inward), banks};
        const double rise = 0.3 * eased(inward) + 0.7 * exact::smoothStep(0, 1, inward);
        return {std::abs(elevation) * rise * std::max(1 + 2 * roughness * hills, 0.2), banks};
      }
      case AreaKind::Sea:
        return {inside > 0 ? -std::abs(elevation) * eased(inside / size)
                           : -inside * (0.04 - 0.45 * inward),
                banks};
      case AreaKind::Lake:
        return {inside > 0 ? -depth * eased(inside / (0.7 * size)) : -inside * (0.1 - 0.6 * inward),
                banks};
      default:
        return {0, 1 + inward};
    }
  }

  AreaKind kind;
  double size;
  double roughness;
  double elevation;
  double depth;
  double falloff;
  double cell;
};

struct FoundLevel : Bake {
  explicit FoundLevel(double metres) : level(metres) {}
  std::size_t bytes() const override { return sizeof *this; }
  double level;
};

// A site lies at the middle height of its ground, or just above any sea that it reaches into. A
// lake lies near the lowest of its shore, or level with any lake that it reaches into.
std::shared_ptr<const GroundSurvey> levelSurvey(const LayerContext& layer, const Outline& outline,
                                                bool isLake) {
  std::vector<Vec2> places = isLake ? outline.places() : outline.placesInside();
  const double least = layer.world().seaLevel + (isLake ? 0.5 : 4);
  const Vec2 span = outline.bounds().high - outline.bounds().low;
  return std::make_shared<const GroundSurvey>(
      groundUnder(layer), std::vector{grown(outline.bounds(), 1)},
      hashOf(hashOfPoints(layer.settings().get<PathPoints>("points")), isLake, least),
      std::max(span.x, span.y) < 3000 ? 128 : 8,
      [places = std::move(places), least, isLake](const GroundSurvey::Probe& probe) {
        std::vector<double> levels;
        for (const GroundReading& ground : probe(places)) {
          if (!isLake && ground.isWet() && ground.water < least && ground.river == 0)
            return std::make_shared<const FoundLevel>(least);
          if (isLake && ground.isWet() && ground.water >= least && ground.river == 0)
            return std::make_shared<const FoundLevel>(ground.water);
          levels.push_back(ground.isWet() && !isLake ? ground.water + 2 : ground.surface());
        }
        std::ranges::sort(levels);
        return std::make_shared<const FoundLevel>(
            std::max(levels[levels.size() / (isLake ? 10 : 2)], least));
      });
}

// Within ±1, and seldom past a half.
Fractal areaNoise(std::uint64_t seed, double wavelength, double finest, double gain) {
  Fractal noise{
      .basis = Basis::OpenSimplex2S,
      .wavelengthMetres = std::clamp(wavelength, wavelengthRange.low, wavelengthRange.high),
      .gain = gain,
      .seed = seed};
  for (double next = wavelength / 2; next > finest && noise.octaves < 8; next /= 2) ++noise.octaves;
  noise.amplitude = 1 / fractalReach(noise);
  return noise;
}

Fractal broadPart(Fractal noise) {
  noise.octaves = std::min(noise.octaves, 2);
  return noise;
}

class AreaPasses final : public NodeTilePasses {
 public:
  AreaPasses(const LayerContext& layer, const DrawnArgs& args, Outline outline,
             const AreaForm& form, std::shared_ptr<const GroundSurvey> survey)
      : NodeTilePasses(args, shapeHashOf(layer, form), std::move(survey), form.cell),
        outline_(std::move(outline)),
        form_(form),
        shapeHash_(shapeHashOf(layer, form)),
        edge_(areaNoise(layer.seed("edge"), 0.7 * form.size, 3 * form.cell, 0.58)),
        hills_(areaNoise(layer.seed("hills"), 0.7 * form.size, form.size / 8, 0.45)) {}

  Box bounds() const { return grown(outline_.bounds(), form_.reach() + spreadCells * form_.cell); }
  double exactLevel(const CpuBackend& cpu) const { return levelFor(cpu, 0); }

 private:
  static std::uint64_t shapeHashOf(const LayerContext& layer, const AreaForm& form) {
    return hashOf(hashOfPoints(layer.settings().get<PathPoints>("points")), form.hash(),
                  layer.seed("edge"));
  }

  bool touches(const Box& metres) const override { return overlaps(bounds(), metres); }
  std::uint64_t hashOfTile(const TileNodes& /*nodes*/) const override { return shapeHash_; }

  std::vector<NodeMarks> marksAt(const TileNodes& nodes, const CpuBackend& cpu) const override {
    const std::vector<double> distances = outline_.distancesAt(nodes);
    const auto sampled = [&](const Fractal& noise) {
      return nodes.sample(Program(fractalField(noise)), cpu);
    };
    const std::vector<float> broad = sampled(broadPart(edge_));
    const std::vector<float> ragged = sampled(edge_);
    const std::vector<float> hills = form_.kind == AreaKind::Land ? sampled(hills_) : broad;
    std::vector<NodeMarks> marks(distances.size());
    for (std::size_t i = 0; i < marks.size(); ++i)
      marks[i] = form_.marksAt(distances[i], broad[i], ragged[i], hills[i]);
    return marks;
  }

  float levelFor(const CpuBackend& cpu, double detailMetres) const override {
    if (survey() == nullptr) return args().level;
    return uniformReal(survey()->get<FoundLevel>(cpu, detailMetres)->level);
  }

  Outline outline_;
  AreaForm form_;
  std::uint64_t shapeHash_;
  Fractal edge_;
  Fractal hills_;
};

Range hullOf(Range range, double low, double high) {
  return {std::min(range.low, low), std::max(range.high, high)};
}

// Builds one kind of area. Its members are those that every kind needs.
struct AreaBuilder {
  std::shared_ptr<const AreaPasses> passesOf(DrawnArgs args, std::optional<double> level) const {
    args.level = uniformReal(level.value_or(0));
    return std::make_shared<const AreaPasses>(
        layer, args, outline, form,
        level ? nullptr : levelSurvey(layer, outline, form.kind == AreaKind::Lake));
  }
  Wrap wrapOf(const AreaPasses& passes) const { return layer.wrapAround(passes.bounds()); }

  void flatten() const {
    DrawnArgs args = drawnArgs(layer, kernels::drawn_ground::modeLevel);
    args.outputCount = 2;
    const auto passes = passesOf(args, given);
    const double level = given.value_or(sea + 4);
    shapeWithBase(layer, [&](const std::string& name) {
      const Field site = drawnOver(layer, name, passes, wrapOf(*passes), 2);
      layer.write(name, site, hullOf(layer.channels().bounds(name), level, level));
      if (name == layer.output()) setClearing(layer, site.sibling(1));
    });
    // Or the gullies that were here would still show in the climate and the materials.
    if (layer.output() != "height" || layer.channels().find("ridge") == nullptr) return;
    const auto even = passesOf(drawnArgs(layer, kernels::drawn_ground::modeLevel), 0);
    layer.write("ridge", drawnSelection(layer.channels().field("ridge"), even, wrapOf(*even)),
                {-1, 1});
  }

  void raise() const {
    const bool isLand = form.kind == AreaKind::Land;
    const auto passes = passesOf(
        drawnArgs(layer, isLand ? kernels::drawn_ground::modeLift : kernels::drawn_ground::modeMix),
        sea);
    shapeWithBase(layer, [&](const std::string& name) {
      ChannelSet& channels = layer.channels();
      const Range before = channels.bounds(name);
      const double top = sea + std::abs(form.elevation) * (1 + 2 * form.roughness);
      const double rise = isLand ? std::abs(form.elevation) : form.elevation;
      channels.setLandform(name, withRaisedForm(channels.landform(name), form.size, rise));
      layer.write(name, drawnOver(layer, name, passes, wrapOf(*passes)),
                  isLand ? hullOf(before, top, top)
                         : hullOf(before, before.low + rise, before.high + rise));
    });
  }

  void flood() const {
    const bool isLake = form.kind == AreaKind::Lake;
    DrawnArgs args =
        drawnArgs(layer, isLake ? kernels::drawn_water::modeLake : kernels::drawn_water::modeSea);
    args.lip = 0.5F;
    // Any lower, it would be part of the sea.
    const auto passes = passesOf(args, !isLake ? sea : given ? std::max(*given, sea) : given);
    if (isLake) declareLake(passes);
    const double depth = isLake ? 3 * form.depth : std::abs(form.elevation);
    const double top = isLake ? std::max(given.value_or(sea), layer.currentBounds().high) + 1 : sea;
    shapeWithBase(layer, [&](const std::string& name) {
      const Range heights = hullOf(layer.channels().bounds(name), sea - depth, top);
      // Without rivers there is only the sea, whose level this leaves alone.
      if (name == layer.output() && (isLake || layer.channels().find("river") != nullptr))
        return drawWater(layer, passes, wrapOf(*passes), heights);
      const Field none = constantField(0);
      layer.write(
          name,
          makeField({.kernel = &kernels::drawn_water::kernel,
                     .inputs = {layer.channels().field(name), constantField(sea), none, none},
                     .outputCount = 4,
                     .passes = passes,
                     .wrap = wrapOf(*passes)}),
          heights);
    });
  }

  void declareLake(const std::shared_ptr<const AreaPasses>& passes) const {
    const auto add = [passes, id = layer.settings().text("id")](
                         const FeatureQuery& query, const CpuBackend& cpu, Features& features) {
      if (overlaps(passes->bounds(), query.metres))
        features.lakes.push_back({id, passes->exactLevel(cpu), passes->bounds()});
    };
    layer.channels().features.push_back({add, wrapOf(*passes)});
  }

  void declareOutline() const {
    const DrawnArea area{layer.settings().text("id"), layer.settings().text("kind"),
                         outline.places()};
    const auto add = [area, bounds = outline.bounds()](const FeatureQuery& query, const CpuBackend&,
                                                       Features& features) {
      if (overlaps(bounds, query.metres)) features.areas.push_back(area);
    };
    layer.channels().features.push_back({add, layer.wrapAround(outline.bounds())});
  }

  void select() const {
    const auto passes = passesOf(drawnArgs(layer, kernels::drawn_ground::modeLevel), 1);
    const std::string name = selectionChannel(layer.settings());
    layer.write(name, drawnSelection(layer.channels().field(name), passes, wrapOf(*passes)),
                hullOf(layer.channels().bounds(name), 0, 1));
  }

  LayerContext& layer;
  const Outline& outline;
  AreaForm form{layer.settings(), outline};
  double sea = layer.world().seaLevel;
  std::optional<double> given = layer.settings().get<AutoNumber>("elevation").given;
};

std::vector<std::string> areaChannels(const Settings& settings) {
  if (settings.text("kind") == "mask") return {selectionChannel(settings)};
  if (settings.text("kind") == "lake") return {"river", "inland"};
  return {};
}

void buildArea(LayerContext& layer) {
  const Outline outline(layer.settings().get<PathPoints>("points"));
  if (outline.sizeMetres() == 0) {
    for (const std::string& name : areaChannels(layer.settings())) layer.channels().mute(name);
    return;
  }
  layer.notePlaced(grown(outline.bounds(), outline.sizeMetres()), outline.sizeMetres());
  const AreaBuilder builder{layer, outline};
  if (builder.form.kind != AreaKind::Lake) builder.declareOutline();
  switch (builder.form.kind) {
    case AreaKind::Flatten:
      return builder.flatten();
    case AreaKind::Raise:
    case AreaKind::Land:
      return builder.raise();
    case AreaKind::Lake:
    case AreaKind::Sea:
      return builder.flood();
    case AreaKind::Mask:
      return builder.select();
  }
}

Stage areaStage(const Settings& settings) {
  constexpr std::array stages{Stage::Site, Stage::Range, Stage::Lake,
                              Stage::Land, Stage::Cut,   Stage::Mask};
  return stages[settings.choiceIndex("kind")];
}

std::string whyAreaIsEmpty(const Settings& settings) {
  if (Outline(settings.get<PathPoints>("points")).sizeMetres() > 0) return {};
  return "it needs three points that are not in a row";
}

}  // namespace

LayerType areaLayer() {
  using P = Parameter;
  ParameterTable own{
      P::choice("kind", {"flatten", "raise", "lake", "land", "sea", "mask"},
                "Level a site; lift the ground; fill a lake; draw the coast of new land, or of new "
                "sea; or select it, in the channel selection unless output names another.")
          .basic()
          .inSubtitle(),
      P::points("points", "The closed curve passes through each.").basic().inSubtitle(),
      P::autoMetres("elevation", valueRange,
                    "The height of a site or of a lake's surface, what raise adds, or how far land "
                    "rises above the sea or a sea's floor lies below it. auto suits the ground and "
                    "the area's size.")
          .slider(-100, 1000)
          .when("kind", {"flatten", "raise", "lake", "land", "sea"})
          .basic("Height"),
      P::autoMetres("depth", {0.01, 1e4}, "In the middle. auto suits its size.")
          .slider(0.5, 100)
          .when("kind", {"lake"}),
      P::autoMetres("falloff", {0.1, 1e6},
                    "How far it takes to blend into the ground around, and land to rise from its "
                    "coast. auto suits its size.")
          .slider(1, 5000)
          .basic("Edge width"),
      P::number("roughness", 0.5, {0, 1}, "",
                "How far the edge strays from the curve, and how hilly new land is.")
          .basic(),
      clearsParameter(true).when("kind", {"flatten"}),
  };
  own[4].logarithmic = true;
  return {.name = "area",
          .summary = "Draws a level site, a plateau, a lake, a coastline or a mask inside a curve.",
          .parameters = layerParameters("area", "height", false, std::move(own)),
          .build = buildArea,
          .footprint = {.drawing = Drawing::Outline},
          .stage = areaStage,
          .writesWith = areaChannels,
          .whyEmpty = whyAreaIsEmpty};
}

}  // namespace skerry
