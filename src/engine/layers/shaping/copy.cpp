#include "engine/layers/layer_context.h"

namespace skerry {
namespace {

void buildCopy(LayerContext& layer) {
  const std::string& input = layer.channelName("input");
  layer.blend(layer.read("input"), layer.channels().bounds(input),
              layer.channels().landform(input));
}

}  // namespace

LayerType copyLayer() {
  ParameterTable own{Parameter::channel("input", "height", "The channel to read.")
                         .basic("Copy from")
                         .inSubtitle("from {}")};
  return {.name = "copy",
          .summary = "Blends one channel into another, or keeps a copy to guide later layers.",
          .parameters = layerParameters("copy", "base", true, std::move(own)),
          .build = buildCopy};
}

}  // namespace skerry
