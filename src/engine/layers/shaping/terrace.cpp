#include "kernels/terrace.h"

#include "engine/kernel/uniforms.h"
#include "engine/layers/layer_context.h"

namespace skerry {
namespace {

void buildTerrace(LayerContext& layer) {
  const Settings& settings = layer.settings();
  const double step = settings.number("step");
  const double riser = 1 - 0.98 * settings.number("sharpness");
  const kernels::terrace::Args args{.offset = uniformReal(settings.number("offset")),
                                    .stepHeight = uniformReal(step),
                                    .inverseStep = uniformReal(1 / step),
                                    .riserStart = uniformReal((1 - riser) / 2),
                                    .inverseRiserWidth = uniformReal(1 / riser),
                                    .strength = uniformReal(settings.number("strength"))};
  const Range before = layer.currentBounds();
  layer.write(makeField({.kernel = &kernels::terrace::kernel,
                         .args = packArgs(args),
                         .inputs = {layer.current()}}),
              {before.low - step / 2, before.high + step / 2});
}

}  // namespace

LayerType terraceLayer() {
  using P = Parameter;
  ParameterTable own{
      P::distance("step", 50, {0.01, 1e5}, "The height of each terrace.")
          .slider(2, 1000)
          .basic("Step height")
          .inSubtitle("{} steps"),
      P::number("sharpness", 0.5, {0, 1}, "", "From rolling steps to flat treads between cliffs.")
          .basic(),
      P::number("strength", 1, {0, 1}, "", "Below 1, the treads keep some of their slope.").basic(),
      P::number("offset", 0, valueRange, "m", "The height of one of the treads.").slider(-200, 200),
  };
  return {.name = "terrace",
          .summary = "Cuts slopes into steps.",
          .parameters = layerParameters("terrace", "height", false, std::move(own)),
          .build = buildTerrace};
}

}  // namespace skerry
