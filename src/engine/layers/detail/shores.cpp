#include "kernels/shores.h"

#include "engine/kernel/uniforms.h"
#include "engine/layers/detail/land_form.h"

namespace skerry {
namespace {

void buildShores(LayerContext& layer) {
  const Settings& settings = layer.settings();
  const LandForm land(layer);
  const double cliff = land.sizeOf("cliff_height", 0.1);
  const double beach = std::max(settings.number("beach_height"), 1e-3);
  const double slope = slopeOfDegrees(settings.number("cliff_slope"));
  const kernels::shores::Args args{uniformReal(layer.world().seaLevel), uniformReal(1 / beach),
                                   uniformReal(cliff), uniformReal(slope), uniformReal(1 / slope)};
  // It only draws the ground toward sea level, but for the platform under the water.
  const Field worn =
      land.apply(kernels::shores::kernel, packArgs(args), 1.5 * land.slopeMetres(),
                 {land.found("outcrop")}, 2, {-2 * cliff - 3 * beach - 2, 3 * beach});
  land.record("outcrop", worn.sibling(1));
}

}  // namespace

LayerType shoresLayer() {
  using P = Parameter;
  ParameterTable own{
      P::number("beach_height", 2, {0, 1e3}, "m",
                "Gentle land up to about this far above or below the sea spreads into beach and "
                "shallows.")
          .slider(0, 15)
          .basic(),
      P::autoMetres("cliff_height", {0, 1e4},
                    "Of the usual sea cliff. auto suits the length of the slopes.")
          .slider(0, 150)
          .basic(),
      P::number("cliff_slope", 14, {1, 80}, "degrees", "Land this steep ends in a cliff.")
          .basic("Cliffs from")
          .inSubtitle("cliffs over {}"),
  };
  return {.name = "shores",
          .summary = "Beaches where the land meets the sea gently, and cliffs where it is steep.",
          .parameters = layerParameters("shores", "height", false, std::move(own)),
          .build = buildShores,
          .alsoWrites = {"outcrop"},
          .stage = [](const Settings&) { return Stage::Coast; }};
}

}  // namespace skerry
