#include "kernels/strata.h"

#include "engine/kernel/uniforms.h"
#include "engine/layers/detail/land_form.h"
#include "kernels/blend.h"

namespace skerry {
namespace {

// Beds that dipped one way for ever would run out of digits, so they lie in long folds.
Field foldLift(const LandForm& land, double tiltDegrees) {
  const double wavelength = 30 * land.slopeMetres();
  // The noise's usual slope is about 0.9 in a wavelength.
  const double amplitude = slopeOfDegrees(tiltDegrees) * wavelength / 0.9;
  const kernels::blend::Args args{kernels::blend::blendMultiply, kernels::blend::maskNone};
  return makeField({.kernel = &kernels::blend::kernel,
                    .args = packArgs(args),
                    .inputs = {land.noise("folds", wavelength, 1), constantField(amplitude)}});
}

void buildStrata(LayerContext& layer) {
  const Settings& settings = layer.settings();
  const LandForm land(layer);
  const double thickness = land.sizeOf("thickness", 0.09);
  const kernels::strata::Args args{uniformReal(thickness), uniformReal(1 / thickness),
                                   uniformReal(settings.number("strength")),
                                   static_cast<std::uint32_t>(layer.seed("beds"))};
  const Field bedded = land.apply(kernels::strata::kernel, packArgs(args), 9 * thickness,
                                  {land.found("outcrop"), foldLift(land, settings.number("tilt"))},
                                  3, {0, 1.2 * thickness});
  land.record("outcrop", bedded.sibling(1));
  land.record("strata", bedded.sibling(2));
}

}  // namespace

LayerType strataLayer() {
  using P = Parameter;
  ParameterTable own{
      P::autoMetres("thickness", {0.2, 1e4},
                    "Of an average bed. auto suits the length of the slopes.")
          .slider(2, 200)
          .basic(),
      P::number("tilt", 8, {0, 45}, "degrees",
                "The beds' usual dip. Its direction changes across the land.")
          .basic()
          .inSubtitle("tilted {}"),
      P::number("strength", 0.7, {0, 1}, "", "How far hard beds stand out as cliffs and benches.")
          .basic(),
  };
  return {.name = "strata",
          .summary = "Tilted beds of hard and soft rock, which step and band the slopes.",
          .parameters = layerParameters("strata", "height", false, std::move(own)),
          .build = buildStrata,
          .alsoWrites = {"outcrop", "strata"},
          .stage = [](const Settings&) { return Stage::Detail; }};
}

}  // namespace skerry
