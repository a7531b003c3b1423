#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/exact_math.h"
#include "engine/kernel/uniforms.h"
#include "engine/layers/biome.h"
#include "engine/layers/shaping/blur.h"
#include "engine/layers/shaping/water_nearness.h"
#include "kernels/blend.h"
#include "kernels/facing.h"
#include "kernels/range_mask.h"

namespace skerry {
namespace {

// The mask is 1 where the field lies in the range.
struct MaskRule {
  Field field;
  Range range;
  double fade = 0;
};

constexpr double noLimit = 1e9;

MaskRule rangeRule(const Settings& settings, const Field& field, const std::string& prefix) {
  const auto [low, high] =
      std::minmax({settings.number(prefix + "low"), settings.number(prefix + "high")});
  return {field, {low, high}, settings.number(prefix + "fade")};
}

MaskRule erosionRule(const LayerContext& layer, const std::string& channel) {
  const ChannelSet& channels = layer.channels();
  if (channels.find(channel) == nullptr && !channels.isMuted(channel))
    throw InputError(fmt::format("selecting by {} needs an earlier watersheds layer", channel));
  const double least = layer.settings().number(channel);
  return {channels.field(channel), {least, noLimit}, least * 0.6};
}

MaskRule curvatureRule(const LayerContext& layer) {
  const Settings& settings = layer.settings();
  const double radius = settings.number("radius");
  std::vector<Field> inputs{layer.read("input"),
                            blurredField(layer.read("input"), radius, layer.world().period)};
  if (settings.text("form") == "hollows") std::swap(inputs[0], inputs[1]);
  const kernels::blend::Args args{kernels::blend::blendSubtract, kernels::blend::maskNone};
  // A crease whose sides each slope by s stands about 0.4 s radii above its blur.
  const Vec2 side = exact::direction(settings.number("bend") / 720);
  const double rise = 0.4 * radius * side.y / side.x;
  return {makeField({.kernel = &kernels::blend::kernel, .args = packArgs(args), .inputs = inputs}),
          {rise, noLimit},
          0.9 * rise};
}

MaskRule aspectRule(const LayerContext& layer) {
  const Settings& settings = layer.settings();
  const Field surface = slopeField(layer.read("input"), layer.world().slopeStep);
  const Vec2 bearing = exact::direction(0.25 - settings.number("facing") / 360);
  const kernels::facing::Args args{uniformReal(bearing.x), uniformReal(bearing.y)};
  const auto cosineOf = [](double degrees) { return exact::direction(degrees / 360).x; };
  const double spread = settings.number("spread");
  return {makeField({.kernel = &kernels::facing::kernel,
                     .args = packArgs(args),
                     .inputs = {surface.sibling(1), surface.sibling(2)}}),
          {cosineOf(spread), noLimit},
          cosineOf(spread) - cosineOf(std::min(spread + 25, 180.0))};
}

MaskRule maskRule(const LayerContext& layer) {
  const Settings& settings = layer.settings();
  const std::string& by = settings.text("by");
  if (by == "height") return rangeRule(settings, layer.read("input"), "");
  if (by == "slope")
    return rangeRule(settings, slopeField(layer.read("input"), layer.world().slopeStep), "slope_");
  if (by == "curvature") return curvatureRule(layer);
  if (by == "aspect") return aspectRule(layer);
  if (by == "biome") {
    const double id = settings.choiceIndex("biome");
    return {layer.channels().field("biome"), {id, id}, 0};
  }
  if (by != "water") return erosionRule(layer, by);
  return {waterNearness(layer, static_cast<WaterKind>(settings.choiceIndex("water")),
                        settings.number("distance"), settings.number("fade")),
          {1, noLimit},
          1};
}

void buildMask(LayerContext& layer) {
  const MaskRule rule = maskRule(layer);
  // Nothing is known of how the other fields vary.
  const bool isByHeight = layer.settings().text("by") == "height";
  isByHeight ? layer.noteThreshold(layer.channelName("input"), rule.fade) : layer.notePlaced(2);
  const kernels::range_mask::Args args{
      .low = uniformReal(rule.range.low),
      .high = uniformReal(rule.range.high),
      .inverseFade = rule.fade < 1e-6 ? 0 : uniformReal(1 / rule.fade),
      .inverted = layer.settings().flag("invert") ? 1U : 0U};
  layer.blend(
      makeField(
          {.kernel = &kernels::range_mask::kernel, .args = packArgs(args), .inputs = {rule.field}}),
      {0, 1});
}

}  // namespace

LayerType maskLayer() {
  using P = Parameter;
  const auto height = [](const char* name, double value, Range range, const char* help) {
    return P::number(name, value, range, "m", help)
        .slider(std::max(range.low, -1000.0), 3000)
        .when("by", {"height"});
  };
  const auto slope = [](const char* name, double value, const char* help) {
    return P::number(name, value, {0, 90}, "degrees", help).when("by", {"slope"});
  };
  std::vector<std::string> biomeNames;
  for (const BiomeInfo& biome : biomes()) biomeNames.push_back(biome.name);
  Parameter biome = P::choice("biome", biomeNames, "The biome to select.").when("by", {"biome"});
  biome.defaultValue = std::string("beach");
  Parameter flow = P::number("flow", 0.05, {1e-6, 1e6}, "km²",
                             "The mask is 1 where at least this much land drains through.")
                       .slider(0.001, 100)
                       .when("by", {"flow"});
  flow.logarithmic = true;

  ParameterTable own{
      P::choice(
          "by", {"height", "slope", "flow", "sediment", "curvature", "aspect", "biome", "water"},
          "Select by the input's value, its steepness, its crests and hollows or the way that "
          "it faces; by what watersheds and biomes have found; or by the distance to water."),
      P::channel("input", "height", "The channel to read.")
          .when("by", {"height", "slope", "curvature", "aspect"}),
      height("low", 100, valueRange, "The mask is 1 from here up."),
      height("high", 3000, valueRange, "The mask is 1 from here down."),
      P::choice("water", {"any", "sea", "fresh"}, "The water to look for.").when("by", {"water"}),
      P::distance("distance", 30, {0, 1e5}, "The mask is 1 on the water and this far from it.")
          .slider(1, 2000)
          .when("by", {"water"}),
      height("fade", 50, {0, 1e6}, "The mask falls to 0 this far outside the range.")
          .when("by", {"height", "water"}),
      slope("slope_low", 25, "The mask is 1 from here up."),
      slope("slope_high", 90, "The mask is 1 from here down."),
      slope("slope_fade", 8, "The mask falls to 0 this far outside the range."),
      flow,
      P::number("sediment", 0.5, {0.001, 1}, "", "The mask is 1 where at least this much lies.")
          .when("by", {"sediment"}),
      P::choice("form", {"crests", "hollows"},
                "Ground that stands above its surroundings, or below.")
          .when("by", {"curvature"}),
      P::distance("radius", 40, {0.1, 1e6}, "About the size of the crests or hollows.")
          .slider(2, 2000)
          .when("by", {"curvature"}),
      P::number("bend", 15, {0.1, 120}, "degrees",
                "The mask is 1 where the ground bends this much.")
          .slider(1, 60)
          .when("by", {"curvature"}),
      P::number("facing", 0, {0, 360}, "degrees", "A compass bearing: 0 selects north faces.")
          .when("by", {"aspect"}),
      P::number("spread", 45, {0, 180}, "degrees", "How far a face may turn from that, either way.")
          .when("by", {"aspect"}),
      biome,
      P::boolean("invert", false, "Swap 0 and 1."),
  };
  for (Parameter& key : own) key.isBasic = key.name != "input";
  own[0] = std::move(own[0]).basic("Select by").inSubtitle("by {}");
  return {
      .name = "mask",
      .summary = "Selects ground by its height, shape, biome or water, for later layers' masks.",
      .parameters = layerParameters("mask", "selection", true, std::move(own)),
      .build = buildMask};
}

}  // namespace skerry
