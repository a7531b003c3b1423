#include <algorithm>

#include "engine/layers/layer_context.h"
#include "engine/layers/shaping/curve.h"

namespace skerry {
namespace {

constexpr double narrowestSpan = 1e-6;

void buildRemap(LayerContext& layer) {
  const Settings& settings = layer.settings();
  Vec2 low{settings.number("from_low"), settings.number("to_low")};
  Vec2 high{settings.number("from_high"), settings.number("to_high")};
  if (high.x < low.x) std::swap(low, high);
  high.x = std::max(high.x, low.x + narrowestSpan);
  const CurveShape line{.points = {low, high}, .extends = !settings.flag("clamp")};
  writeCurved(layer, line);
}

}  // namespace

LayerType remapLayer() {
  using P = Parameter;
  const auto end = [](const char* name, double value, const char* help) {
    return P::number(name, value, valueRange, "", help).slider(-2000, 2000);
  };
  ParameterTable own{
      P::channel("input", "", "The channel to read. Empty means the output channel."),
      end("from_low", 0, "This value of the input becomes to_low.").basic(),
      end("from_high", 1000, "This value of the input becomes to_high.").basic(),
      end("to_low", 0, "What from_low becomes.").basic(),
      end("to_high", 1000, "What from_high becomes.").basic().inSubtitle("up to {}"),
      P::boolean("clamp", false, "Keep the result between to_low and to_high."),
  };
  return {.name = "remap",
          .summary = "Stretches one range of values onto another.",
          .parameters = layerParameters("remap", "height", false, std::move(own)),
          .build = buildRemap};
}

}  // namespace skerry
