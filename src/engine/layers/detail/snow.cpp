#include "kernels/snow.h"

#include "engine/kernel/uniforms.h"
#include "engine/layers/detail/land_form.h"

namespace skerry {
namespace {

void buildSnow(LayerContext& layer) {
  const Settings& settings = layer.settings();
  const LandForm land(layer);
  const Range heights = layer.channels().landform(layer.output()).heights;
  const double low = std::max(heights.low, layer.world().seaLevel);
  const double relief = std::max(heights.high - low, 10.0);
  const double depth = land.sizeOf("depth", 0.008);
  const kernels::snow::Args args{
      uniformReal(settings.get<AutoNumber>("snow_line").given.value_or(low + 0.65 * relief)),
      uniformReal(1 / (0.13 * relief)), uniformReal(depth), uniformReal(1 / depth),
      uniformReal(1 / slopeOfDegrees(settings.number("slope")))};
  const Field covered = land.apply(
      kernels::snow::kernel, packArgs(args), 0.8 * land.slopeMetres(),
      {land.soft(), layer.channels().field("water_level"), land.found("snow")}, 2, {0, 2 * depth});
  land.record("snow", covered.sibling(1));
}

}  // namespace

LayerType snowLayer() {
  using P = Parameter;
  ParameterTable own{
      P::autoMetres(
          "snow_line", valueRange,
          "The height at which it begins: lower in gullies and on north faces, and higher "
          "on crests. auto covers the upper third of the land.")
          .slider(0, 6000)
          .basic("Snow line"),
      P::autoMetres("depth", {0.01, 1e3}, "On open ground. auto suits the length of the slopes.")
          .slider(0.1, 20)
          .basic(),
      P::number("slope", 52, {10, 85}, "degrees", "It slides off land that is steeper.")
          .basic("Slides off at"),
  };
  return {.name = "snow",
          .summary = "Snow that settles in hollows and slides off faces.",
          .parameters = layerParameters("snow", "height", false, std::move(own)),
          .build = buildSnow,
          .alsoWrites = {"snow"},
          .stage = [](const Settings&) { return Stage::Detail; }};
}

}  // namespace skerry
