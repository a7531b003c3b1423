#include <algorithm>

#include "engine/kernel/uniforms.h"
#include "engine/layers/layer_context.h"
#include "kernels/range_mask.h"

namespace skerry {
namespace {

void buildMask(LayerContext& layer) {
  const Settings& settings = layer.settings();
  const bool bySlope = settings.text("by") == "slope";
  const std::string prefix = bySlope ? "slope_" : "";
  const auto [low, high] =
      std::minmax({settings.number(prefix + "low"), settings.number(prefix + "high")});
  const double fade = settings.number(prefix + "fade");
  const kernels::range_mask::Args args{.low = uniformReal(low),
                                       .high = uniformReal(high),
                                       .inverseFade = fade < 1e-6 ? 0 : uniformReal(1 / fade),
                                       .inverted = settings.flag("invert") ? 1U : 0U};
  const Field input = layer.read("input");
  layer.blend(makeField({.kernel = &kernels::range_mask::kernel,
                         .args = packArgs(args),
                         .inputs = {bySlope ? slopeField(input, layer.world().slopeStep) : input}}),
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
  ParameterTable own{
      P::choice("by", {"height", "slope"}, "Select by the input's value, or by how steep it is."),
      P::channel("input", "height", "The channel to read."),
      height("low", 100, valueRange, "The mask is 1 from here up."),
      height("high", 3000, valueRange, "The mask is 1 from here down."),
      height("fade", 50, {0, 1e6}, "The mask falls to 0 this far outside the range."),
      slope("slope_low", 25, "The mask is 1 from here up."),
      slope("slope_high", 90, "The mask is 1 from here down."),
      slope("slope_fade", 8, "The mask falls to 0 this far outside the range."),
      P::boolean("invert", false, "Swap 0 and 1."),
  };
  return {.name = "mask",
          .summary = "Selects ground by height or slope, for later layers to use as their mask.",
          .parameters = layerParameters("mask", "selection", true, std::move(own)),
          .build = buildMask};
}

}  // namespace skerry
