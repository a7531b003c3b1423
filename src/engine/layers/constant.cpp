#include "engine/layers/layer_context.h"

namespace skerry {
namespace {

void buildConstant(LayerContext& layer) {
  const double value = layer.settings().number("value");
  layer.blend(constantField(value), {value, value});
}

}  // namespace

LayerType constantLayer() {
  ParameterTable own{
      Parameter::number("value", 0, valueRange, "m", "The value everywhere.")
          .slider(-1000, 1000)
          .basic()
          .inSubtitle(),
  };
  return {.name = "constant",
          .summary = "One value everywhere: raise, scale or limit a channel.",
          .parameters = layerParameters("constant", "height", true, std::move(own)),
          .build = buildConstant};
}

}  // namespace skerry
