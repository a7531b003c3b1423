#include "engine/layers/biome.h"
#include "engine/layers/biomes/height_bands.h"
#include "engine/layers/biomes/whittaker.h"

namespace skerry {
namespace {

void buildBiomes(LayerContext& layer) {
  if (layer.settings().text("model") == "whittaker") {
    buildWhittaker(layer);
    return;
  }
  const ChannelSet& channels = layer.channels();
  const BiomeFields fields = heightBands(layer.settings(), layer.world(), channels.field("height"),
                                         channels.field("water_level"));
  layer.write(fields.biome, {0, 255});
  layer.write("color", fields.color, {});
}

}  // namespace

LayerType biomesLayer() {
  using P = Parameter;
  const unsigned shallows = biomes()[static_cast<unsigned>(Biome::Ocean)].color;
  const ParameterTable water{
      P::color("color_shallows", Color::fromPacked(shallows), "The sea at the shore.")
          .under("Water"),
      P::color("color_depths", Color::fromPacked(0x10304F), "Deep water.").under("Water"),
      P::distance("water_clarity", 35, {0.1, 1e4},
                  "The depth at which water is halfway to its deep colour.")
          .slider(1, 500)
          .under("Water")};
  ParameterTable own{P::choice("model", {"whittaker", "height_bands"},
                               "By temperature and rainfall, or by height alone. Without a climate "
                               "layer, the first uses that layer's defaults.")
                         .basic("Model")};
  for (const ParameterTable& part : {heightBandParameters(), whittakerParameters(), water}) {
    own.insert(own.end(), part.begin(), part.end());
  }
  std::vector<std::string> written = materialChannels();
  written.emplace_back("color");
  return {.name = "biomes",
          .summary = "Names and colours the ground.",
          .parameters = layerParameters("biomes", "biome", false, std::move(own)),
          .build = buildBiomes,
          .alsoWrites = written,
          .reads = Reading::Climate};
}

}  // namespace skerry
