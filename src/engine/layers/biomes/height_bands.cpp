#include "engine/layers/biomes/height_bands.h"

#include <algorithm>

#include "engine/kernel/uniforms.h"
#include "engine/layers/biome.h"
#include "engine/layers/layer_context.h"
#include "kernels/height_bands.h"

namespace skerry {
namespace {

std::vector<std::string> biomeNames() {
  std::vector<std::string> names;
  for (const BiomeInfo& biome : biomes()) names.push_back(biome.name);
  return names;
}

Band defaultBand(Biome biome, double top) {
  const BiomeInfo& info = biomes()[static_cast<unsigned>(biome)];
  return {info.name, top, Color::fromPacked(info.color)};
}

}  // namespace

ParameterTable heightBandParameters() {
  const Bands bands{defaultBand(Biome::Sand, 15), defaultBand(Biome::Grass, 350),
                    defaultBand(Biome::Rock, 700), defaultBand(Biome::Mountain, 1000),
                    defaultBand(Biome::Snow, 1500)};
  return {
      Parameter::bands("bands", bands, valueRange, biomeNames(),
                       "Land from the shore up. Each band has a biome, a top in metres above sea "
                       "level and a colour. The last one has no upper end.")
          .when("model", {"height_bands"})
          .basic(),
      Parameter::number("band_fade", 12, {0, 1e4}, "m",
                        "The height over which one band's colour fades into the next.")
          .slider(0, 300)
          .when("model", {"height_bands"}),
  };
}

BiomeFields heightBands(const Settings& settings, const World& world, const Field& height,
                        const Field& waterLevel) {
  const double fade = settings.number("band_fade");
  kernels::height_bands::Args args{};
  static_assert(std::size(args.bands) == maxBands);
  args.waterBiome = static_cast<float>(Biome::Water);
  args.shallowColor = settings.get<Color>("color_shallows").packed();
  args.deepColor = settings.get<Color>("color_depths").packed();
  args.inverseHalfDepth = uniformReal(1 / settings.number("water_clarity"));
  args.inverseFadeWidth = fade < 1e-3 ? 0 : uniformReal(1 / fade);

  const std::vector<std::string> names = biomeNames();
  double bottom = world.seaLevel;
  for (const Band& band : settings.get<Bands>("bands")) {
    const auto id = std::find(names.begin(), names.end(), band.biome) - names.begin();
    args.bands[args.bandCount++] = {uniformReal(bottom), uniformReal(bottom - fade / 2),
                                    static_cast<float>(id), band.color.packed()};
    bottom = world.seaLevel + band.top;
  }
  const Field biome = makeField({.kernel = &kernels::height_bands::kernel,
                                 .args = packArgs(args),
                                 .inputs = {height, waterLevel},
                                 .outputCount = 2});
  return {biome, biome.sibling(1)};
}

BiomeFields defaultHeightBands(const World& world, const Field& height, const Field& waterLevel) {
  return heightBands(Settings(layerType("biomes").parameters), world, height, waterLevel);
}

}  // namespace skerry
