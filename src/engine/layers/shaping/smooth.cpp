#include "engine/layers/layer_context.h"
#include "engine/layers/shaping/blur.h"

namespace skerry {
namespace {

void buildSmooth(LayerContext& layer) {
  Landform form = layer.channels().landform(layer.channelName("input"));
  // Narrower bumps all but vanish.
  form.featureMetres = std::max(form.featureMetres, 2 * layer.settings().number("radius"));
  layer.setLandform(form);
  // A mean stays within what it is a mean of.
  layer.write(
      blurredField(layer.read("input"), layer.settings().number("radius"), layer.world().period),
      layer.channels().bounds(layer.channelName("input")));
}

}  // namespace

LayerType smoothLayer() {
  using P = Parameter;
  ParameterTable own{
      P::channel("input", "", "The channel to blur. Empty means the output channel."),
      P::distance("radius", 100, {0.1, 1e6},
                  "How far the blur reaches. Bumps less than this wide all but vanish.")
          .slider(5, 5000)
          .basic("Blur over")
          .inSubtitle("over {}"),
  };
  return {.name = "smooth",
          .summary = "Blurs the ground, or any other channel.",
          .parameters = layerParameters("smooth", "height", false, std::move(own)),
          .build = buildSmooth};
}

}  // namespace skerry
