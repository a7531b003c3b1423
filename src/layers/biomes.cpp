#include "layers/biome.h"
#include "layers/height_bands.h"
#include "layers/layer_context.h"

namespace skerry {
namespace {

void buildBiomes(LayerContext& layer) {
  const ChannelSet& channels = layer.channels();
  const BiomeFields fields = heightBands(layer.settings(), layer.world(), channels.field("height"),
                                         channels.field("water_level"));
  layer.write(fields.biome, {0, 255});
  layer.write("color", fields.color, {});
}

}  // namespace

LayerType biomesLayer() {
  using P = Parameter;
  ParameterTable own{P::choice("model", {"height_bands"}, "What decides the biome.")};
  for (Parameter& parameter : heightBandParameters()) own.push_back(std::move(parameter));
  const unsigned shallows = biomes()[static_cast<unsigned>(Biome::Ocean)].color;
  own.insert(own.end(),
             {P::color("color_shallows", Color::fromPacked(shallows), "The sea at the shore.")
                  .under("Water"),
              P::color("color_depths", Color::fromPacked(0x10304F), "The deep sea.").under("Water"),
              P::distance("water_clarity", 35, {0.1, 1e4},
                          "The depth at which water is halfway to its deep colour.")
                  .slider(1, 500)
                  .under("Water")});
  return {.name = "biomes",
          .summary = "Names and colours the ground.",
          .parameters = layerParameters("biomes", "biome", false, std::move(own)),
          .build = buildBiomes,
          .alsoWrites = {"color"}};
}

}  // namespace skerry
