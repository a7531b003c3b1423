#include "kernels/shape.h"

#include <algorithm>

#include "engine/kernel/uniforms.h"
#include "engine/layers/drawn/drawn_layer.h"
#include "engine/layers/fractal.h"
#include "engine/layers/layer_context.h"

namespace skerry {
namespace {

void buildShape(LayerContext& layer) {
  const Settings& settings = layer.settings();
  const bool flattens = settings.text("kind") == "flatten";
  const Vec2 center = settings.get<Vec2>("center");
  const Vec2 run = settings.text("kind") == "ridge" ? settings.get<Vec2>("end") - center : Vec2{};
  const double radius = settings.number("radius");
  const double elevation = settings.number("elevation");
  // Not flushed: on a long ridge it is tiny, and still matters.
  const auto inverseSquaredRun = static_cast<float>(dot(run, run) > 1e-6 ? 1 / dot(run, run) : 0);
  const kernels::shape::Args args{
      .centerX = uniformWide(toCoordinate(center.x)),
      .centerY = uniformWide(toCoordinate(center.y)),
      .runEast = uniformReal(run.x),
      .runNorth = uniformReal(run.y),
      .inverseSquaredRun = inverseSquaredRun,
      .flattens = flattens ? 1U : 0U,
      .radius = uniformReal(radius),
      .inverseFalloff = uniformReal(1 / (flattens ? settings.number("falloff") : radius)),
      .elevation = uniformReal(elevation)};
  const Fractal outline{.basis = Basis::OpenSimplex2S,
                        .wavelengthMetres = 1.6 * radius,
                        .amplitude = 0.6 * settings.number("roughness"),
                        .octaves = 2,
                        .gain = 0.35,
                        .seed = layer.seed("outline"),
                        .period = layer.world().period};
  const double leastStretch = 1 - fractalReach(outline);
  const double reach =
      flattens ? radius + settings.number("falloff") / leastStretch : radius / leastStretch;
  const Vec2 middle = center + run / 2;
  const Vec2 half{std::abs(run.x) / 2 + reach, std::abs(run.y) / 2 + reach};
  layer.notePlaced({middle - half, middle + half}, reach / 2);

  const auto shaped = [&](const Field& field, const kernels::shape::Args& with) {
    return makeField({.kernel = &kernels::shape::kernel,
                      .args = packArgs(with),
                      .inputs = {field, fractalField(outline)},
                      .wrap = layer.wrapAround({middle - half, middle + half})});
  };
  const auto shapeChannel = [&](const std::string& name) {
    ChannelSet& channels = layer.channels();
    const Range before = channels.bounds(name);
    const Range after =
        flattens
            ? Range{std::min(before.low, elevation), std::max(before.high, elevation)}
            : Range{before.low + std::min(elevation, 0.0), before.high + std::max(elevation, 0.0)};
    if (!flattens)
      channels.setLandform(name, withRaisedForm(channels.landform(name), radius, elevation));
    layer.write(name, shaped(channels.field(name), args), after);
  };
  if (settings.flag("shapes_base")) {
    shapeWithBase(layer, shapeChannel);
  } else {
    shapeChannel(layer.output());
  }
  if (!flattens) return;
  kernels::shape::Args site = args;
  site.elevation = 1;
  site.inverseFalloff *= 8;
  setClearing(layer, shaped(clearingSoFar(layer.channels()), site));
}

void fitShape(Settings& settings, double radius) {
  settings.set("end", clampedToWorld(settings.get<Vec2>("center") + Vec2{2 * radius, 0}));
  settings.setClamped("radius", radius);
  settings.setClamped("falloff", radius / 2);
  settings.setClamped("elevation", radius / 4);
}

std::string siteLevelKey(const Settings& settings) {
  return settings.text("kind") == "flatten" ? "elevation" : "";
}

}  // namespace

LayerType shapeLayer() {
  using P = Parameter;
  ParameterTable own{
      P::choice("kind", {"peak", "ridge", "flatten"},
                "Raise a peak, raise a ridge between two points, or level a round site.")
          .basic()
          .inSubtitle(),
      P::point("center", {}, "Where the shape is, or where a ridge starts.").basic("Place"),
      P::point("end", {1500, 0}, "Where the ridge ends.").when("kind", {"ridge"}).basic(),
      P::distance("radius", 800, {0.1, 1e6},
                  "To the foot of a peak or ridge, or the edge of a site.")
          .slider(10, 20000)
          .basic()
          .inSubtitle(),
      P::number("elevation", 200, valueRange, "m",
                "How much a peak or ridge adds (negative digs), or the height of a site.")
          .slider(-500, 3000)
          .basic("Height"),
      P::distance("falloff", 300, {0.1, 1e6}, "Beyond its edge, a site blends back over this far.")
          .slider(5, 5000)
          .when("kind", {"flatten"})
          .basic("Edge width"),
      P::number("roughness", 0.4, {0, 1}, "", "How uneven the outline is.").basic(),
      P::boolean("shapes_base", true,
                 "On islands, shape island_base along with the height, so that the erosion and "
                 "climate that it guides follow the shape."),
      clearsParameter(true).when("kind", {"flatten"}),
  };
  return {.name = "shape",
          .summary = "Places a peak, a ridge or a level site.",
          .parameters = layerParameters("shape", "height", false, std::move(own)),
          .build = buildShape,
          .footprint = {.places = {"center", "end"},
                        .radius = "radius",
                        .fitTo = fitShape,
                        .groundLevelKey = siteLevelKey},
          .stage = [](const Settings& settings) {
            return settings.text("kind") == "flatten" ? Stage::Site : Stage::Range;
          }};
}

}  // namespace skerry
